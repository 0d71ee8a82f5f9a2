import pytest
from reading import Reading

from sumd_summarizer.analysis.languages import language_of
from sumd_summarizer.errors import OptionError

# A bar marks each place where a sentence ends.
SPLITS = [
    ("en", "It takes approx. 20 minutes, cf. Ames et al. (2020). |See Eq. (3) and Sec. 4. |Then stop."),
    ("en", "Prof. R. K. Menon came from the U.S. in 1990. |He paid $2.50 at 9 a.m. on Monday."),
    ("en", "Open os.Path or example.org/a?B=1 first. |npm does the rest."),
    ("en", 'Call `a. B` and `c("` now. |Then call `d`. |It is done.'),
    ("en", "(It was late.) |The result was ok. |We left."),
    ("en", 'He said "Go home. Now." |Then he left. |"Why?" she asked.'),
    ("en", "Table 1. Results of the first run. |They are good."),
    ("en", 'He said "it is (so. |' + "The boys' kiln is very hot today. |" * 12 + 'It is) done."'),
    ("en", "Sum the terms in s. |F4 uses d. |Hence Roe v. Wade stands."),
    ("de", "Er kam am 3. Mai, d. h. im 19. Jahrhundert. |Sie wurde 3. |Dann ging sie."),
    ("fr", "M. Dupont est là, p. ex. ce soir. |Il part ! |Elle reste."),
    ("es", "La Sra. Ruiz llegó. |¿Quién paga? |Nadie."),
    ("ru", "А. С. Пушкин жил в г. Москве. |Он писал стихи."),
    ("zh", "他用os.Path写了程序。|你好！|走吧。"),
    ("ja", "「はい。」と彼は言った。|次です。"),
    ("hi", "यह घर है। |वह बाग है।"),
]
WRITTEN_IN = {
    "en": "The kiln is fired once a week, and it takes a day to cool.",
    "de": "Der Ofen wird einmal in der Woche gebrannt, und er braucht einen Tag, um sich abzukühlen.",
    "fr": "Le four est allumé une fois par semaine, et il lui faut un jour pour refroidir dans la cour.",
    "es": "El horno se enciende una vez por semana y tarda un día en enfriarse, pero nadie lo abre.",
    "it": "Il forno viene acceso una volta alla settimana e ci vuole un giorno perché si raffreddi del tutto.",
    "pt": "O forno é aceso uma vez por semana e não arrefece em menos de um dia, mas ninguém o abre.",
    "nl": "De oven wordt een keer per week gestookt en het duurt een dag voordat hij is afgekoeld.",
    "sv": "Ugnen eldas en gång i veckan och det tar en dag för den att svalna, men ingen får öppna den.",
    "pl": "Piec jest rozpalany raz w tygodniu i nie stygnie się szybko, ale nikt go nie otwiera.",
    "ru": "Печь топят раз в неделю, и она остывает целый день, но никто её не открывает.",
    "el": "Ο φούρνος ανάβει μία φορά την εβδομάδα.",
    "ar": "يتم إشعال الفرن مرة واحدة في الأسبوع.",
    "zh": "这座窑每周烧一次，用 Python 控制温度。",
    "ja": "この窯は週に一度焚かれます。",
    "ko": "가마는 일주일에 한 번 불을 땝니다.",
}


@pytest.mark.parametrize(("language", "marked"), SPLITS)
def test_sentences_end_only_where_they_should(language, marked):
    sentences = Reading(marked.replace("|", ""), language, format="markdown").sentences
    assert sentences == [sentence.strip().replace("`", "") for sentence in marked.split("|")]


@pytest.mark.parametrize("unit", ["and so it goes on ", "and so, it goes on ", "窑每周烧一次"])
def test_a_text_with_no_stops_is_cut_up_and_loses_nothing(unit):
    sentences = Reading(unit * 1000).sentences
    assert max(map(len, sentences)) <= 1000
    assert "".join(sentences).replace(" ", "") == unit.replace(" ", "") * 1000


def test_a_long_paragraph_is_split_like_a_short_one():
    assert Reading("Dr. Ames fired the kiln. " * 1000).sentences == ["Dr. Ames fired the kiln."] * 1000


@pytest.mark.parametrize("code", WRITTEN_IN)
def test_the_language_is_recognised(code):
    assert language_of(WRITTEN_IN[code]).code == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Fix typo. Bump version. Add CI job. Remove dead code. Update docs.",
        "die() calls exit. See man page, os.path, del, var, con, dir, std and env.",
        "Los Angeles, Las Vegas, El Paso and Rio de Janeiro are the cities on the tour.",
        "The sign reads 吉田 in gold letters.",
    ],
)
def test_terse_or_odd_english_stays_english(text):
    assert language_of(text).is_english


@pytest.mark.parametrize("name", ["de", "DE", "de-AT", "de_DE", "german"])
def test_a_language_gives_its_stems_and_stop_words(name):
    german = language_of("", name)
    assert german.stems(["häuser", "haus"]) == ["haus", "haus"]
    assert "und" in german.stop_words


def test_words_of_other_scripts():
    assert language_of("", "hi").tokens("किताबें,") == ["किताबें", ","]
    assert language_of("", "zh").tokens("图书馆的API。") == ["图书", "书馆", "API", "。"]
    assert language_of("", "ja").tokens("窯はガスで焚く") == ["窯", "は", "ガス", "で", "焚", "く"]


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(OptionError, match="de, el, en"):
        language_of("", "xx")
