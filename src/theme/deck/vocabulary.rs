//! What ranks and suits are called in the languages that the game speaks.

use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::rules::{Rank, Suit};

/// For each language: the ranks from the Ace; clubs, spades, hearts and diamonds; the word that
/// joins a rank to its suit; and the back. A space parts the cards, and a slash the names of one.
const LANGUAGES: [[&str; 4]; 12] = [
    [
        "ace/a two three four five six seven eight nine ten/t jack/j queen/q king/k",
        "club/c/clover/♣/♧ spade/s/pike/♠/♤ heart/h/cup/♥/♡ diamond/d/tile/♦/♢",
        "of",
        "b/cover/reverse/facedown/down",
    ],
    [
        "ass/as zwei drei vier fünf/fuenf sechs sieben acht neun zehn bube/b dame/d könig/koenig",
        "kreuz/treff pik herz karo",
        "",
        "rückseite/rueckseite/rücken",
    ],
    [
        "as deux trois quatre cinq six sept huit neuf dix valet/v dame/reine/d roi/r",
        "trèfle pique coeur/cœur carreau/carreaux",
        "de",
        "dos/verso",
    ],
    [
        "as dos tres cuatro cinco seis siete ocho nueve diez jota/sota reina/dama rey/r",
        "trébol/tréboles pica corazón/corazones diamante/rombo",
        "de",
        "dorso/reverso",
    ],
    [
        "asso due tre quattro cinque sei sette otto nove dieci fante donna/regina/d re/r",
        "fiori picche cuori quadri",
        "di",
        "dorso/retro",
    ],
    [
        "ás dois três quatro cinco seis sete oito nove dez valete/v dama/rainha/d rei/r",
        "pau espada copa ouro",
        "de",
        "verso/costas",
    ],
    [
        "aas twee drie vier vijf zes zeven acht negen tien boer/b vrouw/dame/v heer/koning/h",
        "klaveren/klaver schoppen harten ruiten",
        "van",
        "achterkant/rug",
    ],
    [
        "as dwójka trójka czwórka piątka szóstka siódemka ósemka dziewiątka dziesiątka walet/w dama/d król",
        "trefl pik kier karo",
        "",
        "rewers/tył",
    ],
    [
        "туз/т двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет/в дама/д король/к",
        "трефы/треф/крести/крестей пики/пик черви/червы/червей бубны/буби/бубен/бубей",
        "",
        "рубашка",
    ],
    [
        "エース 二 三 四 五 六 七 八 九 十 ジャック クイーン キング",
        "クラブ/クローバー スペード ハート ダイヤ/ダイヤモンド",
        "の",
        "裏/裏面",
    ],
    [
        "一 二 三 四 五 六 七 八 九 十 杰克 王后/皇后 国王",
        "梅花/草花 黑桃 红桃/红心 方块/方片",
        "",
        "背面/牌背/背",
    ],
    [
        "इक्का दुक्की/दुग्गी तिक्की/तिग्गी चौका/चौकी पंजा/पंजी छक्का/छक्की सत्ता/सत्ती अट्ठा/अट्ठी नहला दहला गुलाम बेगम/रानी बादशाह/राजा",
        "चिड़ी/चिड़िया हुकुम/हुक्म पान ईंट",
        "का",
        "पीछे",
    ],
];

/// One language's names, and then the English ones, since packs mix the two.
pub struct Vocabulary {
    ranks: Vec<(String, Rank)>,
    suits: Vec<(String, Suit)>,
    joiners: [String; 2],
    backs: Vec<String>,
}

/// Without accents, which names often lose, and which a Mac stores apart from their letters.
pub fn plain(text: &str) -> String {
    text.nfkd().filter(|&letter| !is_combining_mark(letter)).collect()
}

impl Vocabulary {
    /// English first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Vocabulary>> =
            LazyLock::new(|| LANGUAGES.iter().map(Vocabulary::new).collect());
        &ALL
    }

    fn new(own: &[&str; 4]) -> Self {
        fn named<T: Copy>(texts: [&str; 2], meanings: &[T]) -> Vec<(String, T)> {
            let groups = texts.into_iter().flat_map(|text| text.split(' ').zip(meanings));
            groups
                .flat_map(|(names, &meaning)| {
                    names.split('/').map(move |name| (plain(name), meaning))
                })
                .collect()
        }
        let [ranks, suits, joiners, backs] =
            [0, 1, 2, 3].map(|part| [own[part], LANGUAGES[0][part]]);
        Self {
            ranks: named(ranks, &Vec::from_iter(Rank::all())),
            suits: named(suits, &Suit::ALL),
            joiners: joiners.map(plain),
            backs: backs.iter().flat_map(|names| names.split('/')).map(plain).collect(),
        }
    }

    pub fn rank(&self, word: &str) -> Option<Rank> {
        self.ranks.iter().find(|(name, _)| name == word).map(|&(_, rank)| rank)
    }

    pub fn suit(&self, word: &str) -> Option<Suit> {
        let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(word);
        self.suits.iter().find(|(name, _)| name == word || name == singular).map(|&(_, suit)| suit)
    }

    pub fn is_back(&self, word: &str) -> bool {
        self.backs.iter().any(|name| name == word)
    }

    /// Reads `king`, `h`, `qh`, `herzdame` and `cardaceofspades`.
    pub fn rank_and_suit(&self, word: &str) -> (Option<Rank>, Option<Suit>) {
        let word = word.strip_prefix("card").filter(|rest| *rest != "s").unwrap_or(word);
        if let Some(rank) = self.rank(word) {
            return (Some(rank), None);
        }
        // Each way to part it in two, with or without a joining word between them.
        let halves = (0..=word.len()).filter_map(|at| word.split_at_checked(at)).flat_map(
            |(first, rest)| {
                let joined = self
                    .joiners
                    .iter()
                    .filter_map(move |joiner| rest.strip_prefix(joiner.as_str()));
                [rest]
                    .into_iter()
                    .chain(joined)
                    .flat_map(move |second| [(first, second), (second, first)])
            },
        );
        let mut readings = halves.filter_map(|(rank, suit)| {
            let read = (self.rank(rank), Some(self.suit(suit)?));
            (rank.is_empty() || read.0.is_some()).then_some(read)
        });
        readings.next().unwrap_or_default()
    }
}
