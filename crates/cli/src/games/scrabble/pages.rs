use crate::t;

pub fn rules() -> String {
    t(RULES_FR, RULES_EN).to_owned()
}

pub fn controls() -> String {
    t(CONTROLS_FR, CONTROLS_EN).to_owned()
}

const RULES_FR: &str = "\
Formez des mots avec vos sept lettres, sur une ligne ou une colonne, sans trou. Le premier couvre
le centre ; chaque autre touche le plateau. Tous les mots formés doivent exister, et tous comptent.

       4  5  6  7  8
    H  D+ E  P  I  T=      DEPIT : (2×2+1+3+1+1)×2 = 20

+ double la lettre, ^ la triple ; = double le mot, # le triple. Une case ne sert qu’une fois.
Poser ses sept lettres rapporte 50 points. Le joker (?) remplace toute lettre et vaut 0.
Vous pouvez passer, ou échanger des lettres tant que le sac en contient sept.

Fin classique : le sac est vide et quelqu’un pose sa dernière lettre ; les autres lui donnent la
valeur des leurs. Fin simple : dès qu’un chevalet ne peut être complété, les autres perdent la valeur
de leurs lettres. Trois tours sans un mot finissent aussi la partie. En mode strict, un mot refusé
coûte le tour.

Duplicate : tout le monde cherche sur le même tirage et marque son propre mot, 0 s’il est refusé.
Le meilleur coup possible, le top, est ensuite posé. Le résultat est un pourcentage du top.";

const RULES_EN: &str = "\
Make words from your seven tiles, in one row or column, with no gap. The first covers the centre;
every other touches the board. Each word formed must be valid, and each one scores.

       D  E  F  G  H
    8  C+ R  A  N  E=      CRANE: (3×2+1+1+1+1)×2 = 20

+ doubles the letter and ^ triples it; = doubles the word and # triples it. A square counts once.
All seven tiles earn 50 more. A blank (?) stands for any letter and is worth 0.
You may pass, or exchange tiles while the bag holds seven.

Classic end: the bag is empty and someone lays their last tile; the others give them the value of
their racks. Simple end: as soon as a rack cannot be refilled, the others lose the value of theirs.
Three rounds with no word also end the game. Under the strict option a bad word costs the turn.

Duplicate: everyone works on the same rack and scores their own word, 0 if it is invalid. The best
possible play, the top, then goes on the board. The result is a percentage of the top.";

const CONTROLS_FR: &str = "\
H4 DEPIT         pose un mot à l’horizontale (4H : à la verticale), lettres
                 du plateau comprises ; dans DEPiT, la minuscule est un joker.
                 Avec les lettres anglaises : 8D et D8.
essai H4 DEPIT   compte les points sans jouer
echanger ABC, passer, abandonner
annuler          reprend votre dernier coup
indice           par étapes : les points, la case, le mot, puis le pose
mots             les mots de votre chevalet ; placer MOT : où le poser
bilan            après la partie ; bilan N : le coup N ; rejouer N : le refaire
apprendre        ajoute les mots du bilan à vos exercices
coups, sac       la feuille de score, les lettres non vues
definir MOT      son sens
accepter MOT     ou bannir MOT, pour cette partie ; avec « ! » : pour toujours";

const CONTROLS_EN: &str = "\
H4 DEPIT         lays a word across (4H: down), board letters included; in
                 DEPiT the lower-case letter is a blank. With English tiles:
                 8D across, D8 down.
try H4 DEPIT     counts the points without playing
exchange ABC, pass, resign
undo             takes back your last move
hint             by steps: the points, the square, the word, then lays it
words            the words in your rack; place WORD: where it fits
review           after the game; review N: move N; retry N: try it again
learn            adds the review’s words to your exercises
moves, bag       the score sheet, the unseen tiles
define WORD      its meaning
accept WORD      or ban WORD, for this game; followed by “!”: for good";
