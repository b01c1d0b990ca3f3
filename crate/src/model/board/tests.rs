use super::*;
use crate::model::geometry::Alternation;
use crate::testing::seeded;
use crate::text::board::read_pasted;
use proptest::prelude::*;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn picture(text: &str) -> String {
    let board = board(text);
    Drawing::new(board.frame(), board.mask(board.frame())).to_string()
}

#[test]
fn shapes_have_the_squares_of_their_definitions() {
    assert_eq!(picture("ring:3x4:1"), "####/#..#/####");
    assert_eq!(picture("L:3x4:2"), "##../####/####");
    assert_eq!(picture("7:3x4:1"), "####/...#/...#");
    assert_eq!(picture("step:1x2,2x3"), "##./###/###");
    assert_eq!(picture("aztec:2"), ".##./####/####/.##.");
    assert_eq!(picture("3x3-a1-2,2"), "###/#.#/.##");
    assert_eq!(picture("oo.\r\n.o#\n"), "##./.##");
    for (size, squares) in [(28, 592), (36, 864), (40, 1072)] {
        assert_eq!(board(&format!("diamond:{size}")).size(), squares);
    }
}

#[test]
fn sizes_outlines_and_masks_agree() {
    for text in [
        "7x9-d4",
        "ring:9x11:3",
        "L:7x9:3",
        "7:8x9:3",
        "step:3x5,5x3,1x9",
        "diamond:44",
        "diamond:232",
        "aztec:40",
        "#.#/###",
        "9x9-a5:c9-b2:e6-h1",
        "#.#/###-a1:b2",
    ] {
        let board = board(text);
        let mut counts = [0, 0];
        let mut outline = board.outline();
        for square in board.frame().grown(1).squares().filter(|&square| board.contains(square)) {
            counts[Alternation::Colours.parity(square)] += 1;
            outline.subtract(Outline::of(Rect::of(square)));
        }
        assert_eq!(board.colour_counts(), counts, "{text}");
        assert_eq!(board.squares().count() as u64, board.size(), "{text}");
        assert_eq!(board.squares().next(), board.first_square(), "{text}");
        // Long staircases cancel only against staircases.
        assert_eq!(outline.is_empty(), !["diamond:232", "aztec:40"].contains(&text), "{text}");
    }
}

#[test]
fn text_is_read_leniently_and_written_one_way() {
    for (typed, written) in [
        ("8×12", "8x12"),
        (" 8 X 12 ", "8x12"),
        ("8", "8x8"),
        ("Ring: 9 x 11 : 3", "ring:9x11:3"),
        ("l:7x9:3", "L:7x9:3"),
        ("7x7-D4 - 7,1", "7x7-d4-a1"),
        ("30x30-ab2", "30x30-ab2"),
        ("8x8-a1-a1", "8x8-a1"),
        ("8x8-a1 - D3 : c4-d4", "8x8-c3:d4-a1"),
        ("8x8-5,3:6,4", "8x8-c3:d4"),
        ("8x8-c3:c3", "8x8-c3"),
        ("8x8-c3:d4-b2:e5-b2:e5-e5:f6", "8x8-e5:f6-b2:e5"),
        ("torus:6", "torus:6x6"),
        ("Möbius:1x2", "moebius:1x2"),
        ("8x8-a1-c3:d4-Light-b1", "8x8-light-c3:d4-a1"),
    ] {
        assert_eq!(board(typed).to_string(), written);
    }
}

#[test]
fn errors_name_the_cause_and_a_remedy() {
    for (text, code, hint) in [
        ("8x", "bad-board", "columns is missing"),
        ("0x5", "bad-board", "rows must be at least 1"),
        ("diamond:26", "bad-board", "diamond:24 or diamond:28"),
        ("ring:5x5:3", "bad-board", "ring:7x7:3"),
        ("1000001x6", "too-large", "1,000,000"),
        ("99999999999999999999999x6", "too-large", "1,000,000"),
        ("##/#", "bad-board", "Row 2"),
        ("...", "bad-board", "no squares"),
        ("8x8-z9", "bad-board", "off the board"),
        ("ring:9x9:3-e5", "bad-board", "hole"),
        ("8x8-c3:", "bad-board", "8x8-c3:d4"),
        ("8x8-c3:d4:e5", "bad-board", "two opposite corners"),
        ("8x8-c3:z9", "bad-board", "off the board"),
        ("8x8-a1:h8", "bad-board", "no squares"),
        (&format!("8x8{}", "-a1:b2".repeat(101)), "too-large", "100 rectangles"),
        ("8x8-light-dark", "bad-board", "no square is left"),
        ("cube:3", "bad-board", "no shape called"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().contains(hint), "{text}: {error}");
    }
}

#[test]
fn a_huge_rectangle_is_removed_without_listing_it() {
    let moved_ring = board("1000000x1000000-4,4:999990,999996");
    assert_eq!(moved_ring.size(), 1_000_000_000_000 - 999_987 * 999_993);
    assert!(moved_ring.contains(moved_ring.near(at(500_000, 500_000))));
    let half = board("aztec:500000-1,1:500000,1000000");
    assert_eq!(2 * half.size(), board("aztec:500000").size());
    assert_eq!(half.first_square(), Some(at(500_000, 0)));
}

#[test]
fn lemma_one_adds_up() {
    for length in 6..200 {
        let parts = lemma_one(length);
        assert_eq!(parts.iter().map(|(part, count)| part * count).sum::<i32>(), length);
        assert!(
            parts
                .iter()
                .all(|&(part, _)| (6..=11).contains(&part) && (length % 2 == 1 || part % 2 == 0))
        );
    }
}

/// A shape of each sort, in a frame of at least 10×10.
fn shapes_with_room() -> Vec<String> {
    let drawing = ["##.#######"; 10].join("/");
    let shapes = ["10x10", "ring:10x11:2", "aztec:5", "diamond:24", "step:3x5,5x11,2x9", &drawing];
    shapes.map(String::from).to_vec()
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn removed_rectangles_leave_the_squares_that_are_in_none_of_them(
        shape in prop::sample::select(shapes_with_room()),
        corners in prop::collection::vec((0..10, 0..10, 0..10, 0..10), 1..5),
    ) {
        let whole = board(&shape);
        let mut text = shape;
        let mut left: Vec<_> = whole.squares().collect();
        for (top, start, bottom, end) in corners {
            text += &format!("-{},{}:{},{}", top + 1, start + 1, bottom + 1, end + 1);
            let rect = Rect::of(at(top, start)).union(Rect::of(at(bottom, end)));
            left.retain(|&square| !rect.contains(square));
        }
        let cut = Board::parse_even_if_empty(&text).unwrap();
        prop_assert_eq!(&cut.squares().collect::<Vec<_>>(), &left);
        prop_assert!(cut.frame().squares().filter(|&square| cut.contains(square)).eq(left.clone()));
        let of_parity = |parity| left.iter().filter(|square| Alternation::Colours.parity(**square) == parity).count() as u64;
        prop_assert_eq!(cut.colour_counts(), [0, 1].map(of_parity));
        prop_assert_eq!(cut.first_square(), left.first().copied());
        prop_assert_eq!(Board::parse_even_if_empty(&cut.to_string()), Ok(cut));
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in "(ring:|L:|7:|step:|diamond:|aztec:|torus:)?[0-9]{0,7}[x×:,#./oé -]{0,2}[0-9a]{0,7}([-:,][0-9a-c]{0,3}){0,3}") {
        if let Ok(board) = text.parse::<Board>() {
            prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board));
        }
    }
}

#[test]
fn pasted_drawings_are_read_and_say_how() {
    for text in [
        "##.\n###",
        "\u{feff}1,1,0\r\n1,1,1\r\n",
        "[[1, 1, 0], [1, 1, 1]]",
        "0 0 -\n1 0 0",
        "00.\n010",
        "..*\n...",
        "1.0,1.0,0.0\n1.0,1.0,1.0",
        "-----\n##.\n###",
        "My board\n\n# # .\n# # #\n(2 rows)",
        "\"1\";\"1\";\"0\"\n1\t1\t1",
    ] {
        assert_eq!(read_pasted(text, false).unwrap().0.to_string(), "##./###", "{text}");
    }
    assert_eq!(
        read_pasted("Title\n110\n111", false).unwrap().1,
        "Read 2 rows and 3 columns, with “1” as a square, “0” as a hole and 1 line of other text \
         left out: 5 squares."
    );
    assert!(read_pasted("..*\n...", false).unwrap().1.ends_with("is a guess."));
    assert_eq!(read_pasted("**.\n***", true).unwrap().0.to_string(), "##./###");
    for (text, hint) in [
        ("110\n121\n111", "Row 2 of the drawing has “2”"),
        ("110\n11", "with “0”"),
        ("hello", "not a drawing"),
        ("000", "only holes"),
    ] {
        assert!(read_pasted(text, false).unwrap_err().to_string().contains(hint), "{text}");
    }
}

#[test]
fn board_text_is_read_as_people_type_it() {
    let typed = [
        ("8 by 9", "8x9"),
        ("8*9", "8x9"),
        ("Torus 6x6", "torus:6x6"),
        ("Möbius strip 5 by 6", "moebius:5x6"),
        ("ring 9x11 3", "ring:9x11:3"),
        ("Ring 9 by 11, 3", "ring:9x11:3"),
        ("ring 9x11:3", "ring:9x11:3"),
        ("L 7*9 3", "L:7x9:3"),
        ("diamond36", "diamond:36"),
        ("steps 6x6, 6x12", "step:6x6,6x12"),
    ];
    for (text, meant) in typed {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), meant);
    }
    let refusal = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert!(refusal("ring 9 x 11").contains("width of the rim is missing"));
    assert!(refusal("hexagon 6").contains("no shape called “hexagon”"));
}
