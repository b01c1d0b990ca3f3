//! Large counts to and from decimal digits. The library's own conversions bring in its general
//! multiplication and division, for which the embedded script has no room.

use num_bigint::BigUint;

/// The quotient and the remainder.
pub fn divided(number: &BigUint, divisor: u32) -> (BigUint, u32) {
    let (mut words, mut remainder) = (number.to_u32_digits(), 0);
    for word in words.iter_mut().rev() {
        let part = remainder << 32 | u64::from(*word);
        (*word, remainder) = ((part / u64::from(divisor)) as u32, part % u64::from(divisor));
    }
    (BigUint::new(words), remainder as u32)
}

pub fn decimal(number: &BigUint) -> String {
    match divided(number, 1_000_000_000) {
        (rest, last) if rest == BigUint::ZERO => last.to_string(),
        (rest, last) => format!("{}{last:09}", decimal(&rest)),
    }
}

pub fn from_decimal(digits: &str) -> Option<BigUint> {
    let push = |number: BigUint, digit: char| Some(number * 10_u32 + digit.to_digit(10)?);
    digits.chars().try_fold(BigUint::ZERO, push).filter(|_| !digits.is_empty())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn digits_are_the_library_s(words: Vec<u32>, zeros in 0..20_u32) {
            let number = BigUint::new(words) * BigUint::from(10_u8).pow(zeros);
            prop_assert_eq!(decimal(&number), number.to_string());
            prop_assert_eq!(from_decimal(&number.to_string()), Some(number));
        }
    }
}
