//! Plays and tiles as people type them: any case, accents and ligatures.

use mallette_lexicon::fold;

use crate::{Board, Face, Laid, Placement, Play, Rack, Refusal, Tile, TileSet};

/// Reads letters and `?`, in order.
pub fn tiles(text: &str) -> Result<Vec<Tile>, Refusal> {
    let folded: Option<Vec<_>> = text.trim().split('?').map(fold).collect();
    let folded = folded.ok_or_else(|| Refusal::not_a_word(text))?.join("?");
    Ok(folded.chars().filter_map(Tile::from_char).collect())
}

/// Reads `H4` and `DEPIT`: the whole word, board letters included.
///
/// In a word of mixed case, a new lower-case letter is a blank. In a word of one case, blanks fill
/// in for the letters that the rack lacks, wherever they cost the fewest points.
pub fn play(
    start: &str,
    word: &str,
    board: &Board,
    rack: &Rack,
    set: TileSet,
) -> Result<Placement, Refusal> {
    let notation = set.notation();
    let (start, direction) = notation.read(start).ok_or_else(|| Refusal::bad_coordinates(start))?;
    let is_mixed = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
    let play = Play { start, direction, word: faces(word, is_mixed)? };
    let tiles = play.placement(board)?;

    let mut after = board.clone();
    after.lay(&tiles);
    let whole = after.run(start, direction);
    if whole.len() > play.word.len() {
        let word = whole.iter().map(|(_, face)| face.on_blank(false).to_char()).collect();
        return Err(Refusal::NotWholeWord { word });
    }
    if is_mixed {
        rack.require(&tiles.rack())?;
        return Ok(tiles);
    }
    with_blanks(&tiles, board, rack, set)
}

fn faces(word: &str, keep_case: bool) -> Result<Vec<Face>, Refusal> {
    fold(word).filter(|word| !word.is_empty()).ok_or_else(|| Refusal::not_a_word(word))?;
    let of_char = |c: char| {
        // An accent typed apart from its letter folds to nothing.
        let letters = fold(c.encode_utf8(&mut [0; 4])).unwrap_or_default().into_bytes();
        let faces = letters.into_iter().filter_map(|letter| Face::from_char(letter.into()));
        faces.map(move |face| face.on_blank(keep_case && c.is_lowercase()))
    };
    Ok(word.chars().flat_map(of_char).collect())
}

fn with_blanks(
    tiles: &Placement,
    board: &Board,
    rack: &Rack,
    set: TileSet,
) -> Result<Placement, Refusal> {
    let missing = tiles.rack().minus(rack);
    if missing.len() > rack.count(Tile::BLANK).into() {
        return Err(Refusal::NotInRack { tiles: missing });
    }
    let mut best = tiles.clone();
    for tile in missing.tiles() {
        let holders = best.tiles().iter().filter(|laid| laid.face.tile() == tile);
        let choices = holders.map(|holder| {
            let blanked = |laid: &Laid| match laid == holder {
                true => Laid { face: laid.face.on_blank(true), ..*laid },
                false => *laid,
            };
            best.tiles().iter().map(blanked).collect::<Placement>()
        });
        let score = |choice: &Placement| board.score(choice, set).map_or(0, |play| play.score);
        best = choices.max_by_key(score).unwrap_or(best);
    }
    Ok(best)
}
