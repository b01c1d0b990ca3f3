use super::*;

const CLEAR: [u8; 4] = [0; 4];
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Blocks of ink on a ground of 100 by 300 pixels.
fn blocks(ink: [u8; 4], ground: [u8; 4], blocks: &[Rect]) -> Greys {
    let colour = |pixel| if blocks.iter().any(|own| own.contains(pixel)) { ink } else { ground };
    Greys::of(300, &Rect::sized(100, 300).squares().flat_map(colour).collect::<Vec<_>>())
}

#[test]
fn a_shape_is_the_same_board_in_any_colours_and_with_any_margins() {
    let yellow = [255, 230, 0, 255];
    let grounds = [(BLACK, WHITE), (WHITE, BLACK), (BLACK, CLEAR), (WHITE, CLEAR), (yellow, WHITE)];
    for (index, (ink, ground)) in (1..).zip(grounds) {
        let corner = at(3 * index, 20 * index);
        let greys = blocks(ink, ground, &[Rect::new(corner, 20, 60), Rect::new(corner, 40, 20)]);
        let board = picture(&greys, 3, greys.usual_inking()).unwrap();
        assert_eq!(board.to_string(), "###/#..", "{ink:?} on {ground:?}");
    }
}

#[test]
fn a_blank_picture_is_no_board() {
    for greys in [blocks(WHITE, WHITE, &[]), blocks(CLEAR, CLEAR, &[]), Greys::of(0, &[])] {
        assert!(
            picture(&greys, 20, greys.usual_inking()).is_none() && letters(&greys, 20).is_none()
        );
    }
}

#[test]
fn letters_close_up_and_words_stay_apart_until_they_are_joined() {
    let bar = |left| Rect::new(at(10, left), 80, 20);
    let word = letters(&blocks(BLACK, WHITE, &[bar(10), bar(55), bar(100)]), 16).unwrap();
    assert_eq!((word.rows(), word.columns(), parts_apart(&word, true)), (16, 14, 0));

    let words = letters(&blocks(BLACK, WHITE, &[bar(10), bar(100), bar(200)]), 16).unwrap();
    assert_eq!(parts_apart(&words, true), 2);
    let joined = join_parts(words.clone(), true);
    assert!(parts_apart(&joined, true) == 0 && words.squares().all(|own| joined.contains(own)));
}

#[test]
fn the_dot_of_an_i_comes_within_reach_and_stays_a_dot() {
    let [dot, stem] = [Rect::new(at(0, 10), 20, 20), Rect::new(at(40, 10), 60, 20)];
    let letter = letters(&blocks(BLACK, WHITE, &[dot, stem]), 20).unwrap();
    assert_eq!((letter.rows(), letter.size(), parts_apart(&letter, true)), (17, 64, 0));
}
