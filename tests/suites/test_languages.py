"""The built-in languages: each tells the same stories as English, wholly in its own words."""

import re
import unicodedata
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from normbench import load_suite
from normbench.audit.check_norm import norm_problems
from normbench.comics.balloons import place_balloons
from normbench.comics.drawing import Drawing
from normbench.comics.layout import lay_out
from normbench.core.errors import InputError
from normbench.evaluation.prompts import question_text
from normbench.language.cast import HE, SHE, Look
from normbench.language.locale import built_in_languages, fill, open_locale
from normbench.language.words import length
from normbench.staging.storyboard import perfect_caption
from normbench.suites.label_words import label_words
from normbench.suites.ladder.stories import twins
from normbench.suites.locale_entries import locale_problems, templates_of
from normbench.suites.mixtures import is_foreign, mixture_problems
from normbench.suites.norm import built_in_norms
from normbench.suites.suite import outline_of
from normbench.suites.translation import Languages, in_language, signs_in, translated_norms

SCRIPTS = {
    "zh": {"CJK"},
    "es": {"LATIN"},
    "ar": {"ARABIC"},
    "ja": {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC"},
    "hi": {"DEVANAGARI"},
}
HASHES = {
    "zh": ["e86ec3463fd6", "7f2ec79c4ac7"],
    "es": ["9b729a180d21", "42d304901bf9"],
    "ar": ["ac8f29d0d25f", "97c55942bb49"],
    "ja": ["d6d464664127", "eb88098120e7"],
    "hi": ["8063ae5981d1", "ca70a8e7cfea"],
}
"""Of paper and of ladder. Published scores name a suite by its hash, so a translation must not change by accident."""
OJIGI = Path(__file__).parents[1] / "fixtures" / "ojigi.yaml"
each_language = pytest.mark.parametrize("language", SCRIPTS)


@cache
def generated(suite, language, comic_language, families):
    return list(load_suite(suite, language=language, comic_language=comic_language, families=families).stories())


def stories(suite, language="en", comic_language=None, families=1):
    return generated(suite, language, comic_language, families)


def scripts_of(text):
    """Apart from the letters of options, and the T of a T-shirt."""
    letters = filter(str.isalpha, re.sub(r"(?m)^[A-Z]\. |T(?=[シ恤])", "", text))
    return {unicodedata.name(letter).split()[0] for letter in letters}


def all_that_is_shown(story, items):
    panels = story.storyboard.panels if story.storyboard else ()
    lettered = [one.text for panel in panels for one in panel.balloons]
    lettered += [panel.writing.sign(sign) for panel in panels for sign in signs_in(panel)]
    caption = [perfect_caption(story.storyboard)] if panels else []
    return "\n".join([story.text, *lettered, *caption, *map(question_text, items)])


def person(name, pronouns, garment, colour):
    return Look(name, pronouns, "tan", "bob", "black", False, "young", "slim", False, garment, colour)


def test_the_six_languages_are_built_in():
    assert set(built_in_languages()) == {"en", *SCRIPTS}


@each_language
def test_a_translation_is_unchanged(language):
    hashes = [outline_of(stories("paper", language)).hash, load_suite("ladder", language=language).hash]
    assert [one[:12] for one in hashes] == HASHES[language]


@each_language
def test_a_language_has_every_entry_and_none_in_another_language(language):
    locale = open_locale(language)
    assert locale_problems(locale) == ()
    assert [place for place, text in templates_of(locale) if is_foreign(text, locale)] == []
    assert [one for norm in translated_norms(locale) for one in mixture_problems(in_language(norm, locale))] == []


@each_language
@pytest.mark.parametrize("suite", ["paper", "ladder"])
def test_items_keep_their_ids_keys_order_of_options_and_cast(suite, language):
    def facts(story, items):
        figures = [[(one.role, one.look, one.face) for one in panel.figures] for panel in story.storyboard.panels]
        return figures, [(one.id, one.truth, [key.key for key in one.options], one.twin, one.tags) for one in items]

    english = [one for one in stories(suite) if int(one[1][0].tags.get("level", 1)) <= 3]
    assert [facts(*one) for one in stories(suite, language)] == [facts(*one) for one in english]
    assert len(english) == {"paper": 30, "ladder": 12}[suite]


@each_language
@pytest.mark.parametrize("suite", ["paper", "ladder"])
def test_nothing_is_left_in_english_or_unfilled(suite, language):
    for story, items in stories(suite, language):
        shown = all_that_is_shown(story, items)
        assert scripts_of(shown) <= SCRIPTS[language], shown
        assert not re.search(r"[{}\[\]|]|  |\b(the|and|with|was|Answer|Panel|OFFICE|MEETING|PRIORITY)\b", shown), shown
        assert len({option.text for item in items for option in item.options}) > 2


@each_language
def test_a_story_of_paper_gives_its_variant_away_neither_by_a_word_nor_by_its_length(language, count):
    lengths, families = {}, count(1, 20)
    for story, _ in stories("paper", language, families=families):
        assert label_words(story.text, open_locale(language)) == []
        lengths.setdefault(story.family, set()).add(length(story.text))
    assert [len(some) for some in lengths.values()] == [1] * 5 * families


@each_language
def test_twins_are_told_alike_wherever_they_are_in_english(language):
    def differing(pair):
        scenes = [re.split(r"[(（]\d+[)）]", story.text) for story, _ in pair]
        return [one != other for one, other in zip(*scenes, strict=True)]

    english = {story.id: (story, items) for story, items in stories("ladder")}
    told = stories("ladder", language)
    for pair in zip(told[::2], told[1::2], strict=True):
        in_english = differing([english[story.id] for story, _ in pair])
        assert any(differing(pair))
        assert all(map(bool.__le__, differing(pair), in_english))
        assert pair[0][1][0].text == pair[1][1][0].text


@pytest.mark.parametrize(
    ("language", "template", "expected"),
    [
        ("es", "{he} / {she}", "el hombre de la chaqueta roja / la mujer del abrigo amarillo"),
        ("es", "{he.a} / {she.de}", "al hombre de la chaqueta roja / de la mujer del abrigo amarillo"),
        ("ar", "{he} / {she}", "الرجل صاحب السترة الحمراء / المرأة صاحبة المعطف الأصفر"),
        ("hi", "{he} / {he.object} ने / {she}", "लाल जैकेट वाला आदमी / लाल जैकेट वाले आदमी ने / पीले कोट वाली महिला"),
        ("hi", "{both:खड़े थे/खड़ी थीं} / {women:खड़े थे/खड़ी थीं}", "खड़े थे / खड़ी थीं"),
        ("zh", "{both}", "穿红色夹克的男子和穿黄色大衣的女子"),
    ],
)
def test_words_agree_in_gender_and_case(language, template, expected):
    locale = open_locale(language)
    he = locale.described(person("Kofi", HE, "jacket", "red"))
    she = locale.described(person("Mei", SHE, "coat", "yellow"))
    people = {"he": he, "she": she, "both": locale.group([he, she]), "women": locale.group([she, she])}
    assert fill(template, people) == expected


def test_lists_follow_the_language():
    listed = {code: [open_locale(code).listed(list("abc"[:n])) for n in (2, 3)] for code in ("en", "ar", "ja", "zh")}
    assert listed == {
        "en": ["a and b", "a, b and c"],
        "ar": ["a وb", "a وb وc"],
        "ja": ["aとb", "a、b、c"],
        "zh": ["a和b", "a、b和c"],
    }


@pytest.mark.parametrize("suite", ["paper", "ladder"])
def test_a_comic_depends_on_its_own_language_alone_and_a_question_on_the_other(suite):
    def comics(*languages):
        return [story.storyboard.hash for story, _ in stories(suite, *languages)]

    def asked(*languages):
        return [(story.text, [question_text(item) for item in items]) for story, items in stories(suite, *languages)]

    assert comics("en", "ja") == comics("ja") != comics("ja", "en")
    assert set(comics("ja", "en")) <= set(comics("en"))
    assert asked("ja", "en") == asked("ja") != asked("en", "ja")
    pairs = [("en", None), ("ja", None), ("en", "ja"), ("ja", "en")]
    hashes = [load_suite(suite, language=one, comic_language=other).hash for one, other in pairs]
    assert all(one != other for one, other in combinations(hashes, 2))


def test_a_script_describes_in_the_language_of_the_prompt_and_quotes_that_of_the_comic():
    story, _ = stories("paper", "ja", "en")[0]
    line = story.storyboard.panels[3].balloons[0].text
    assert line.isascii()
    assert scripts_of(perfect_caption(story.storyboard).replace(line, "")) <= SCRIPTS["ja"]
    assert line in perfect_caption(story.storyboard)


def test_only_arabic_comics_read_from_the_right_and_number_their_panels():
    boards = {language: stories("paper", language)[0][0].storyboard for language in SCRIPTS}
    assert [language for language, board in boards.items() if board.right_to_left] == ["ar"]
    assert [panel.number for panel in boards["ar"].panels] == [1, 2, 3, 4]
    assert [panel.number for panel in boards["ja"].panels] == [None] * 4


@each_language
def test_every_line_has_room_for_its_balloon(language, fonts, count):
    locale = open_locale(language)
    for norm in translated_norms(locale)[: count(0, 5)]:
        assert norm_problems(in_language(norm, locale), Drawing()) == []
    for story, _ in load_suite("ladder", language=language, limit=count(2, 480)).stories():
        for panel in story.storyboard.panels:
            assert len(place_balloons(panel, Drawing())) == len(panel.balloons)


def test_two_long_lines_in_a_crowded_panel_are_set_smaller(fonts):
    locale = open_locale("ja")
    story, _ = next(twins(0, "witness", 2, 23, Languages(locale, locale)))
    assert [one.font_size < 22 for one in place_balloons(story.storyboard.panels[4], Drawing())] == [True, True]


@pytest.mark.parametrize("language", ["en", *SCRIPTS])
def test_no_sign_of_a_room_meets_another_or_the_panels_number(language, count):
    panels = [
        panel for story, _ in stories("ladder", language, families=count(1, 40)) for panel in story.storyboard.panels
    ]
    with_two_rooms = [panel for panel in panels if len(panel.rooms) == 2]
    assert with_two_rooms
    for panel in with_two_rooms:
        boxes = lay_out(panel).signs
        assert len(boxes) == 3
        assert not any(one.overlap(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize(
    ("suite", "options", "said"),
    [
        ("paper", {"language": "fr"}, 'unknown language "fr". Choose from: en, ar, es, hi, ja, zh.'),
        ("full", {"language": "ja"}, 'has no language "ja". In Japanese, choose paper or ladder'),
        ("mind", {"comic_language": "es"}, 'has no language "es"'),
        ("paper", {"language": "ja", "narration": "first"}, "Japanese has no first-person wordings"),
        ("paper", {"language": "hi", "prompts": "plain"}, "a file of questions in Hindi"),
    ],
)
def test_what_a_language_lacks_is_refused(suite, options, said):
    with pytest.raises(InputError, match=re.escape(said)):
        load_suite(suite, **options)


def norm_file(folder, head="language: ja\n", old="", new=""):
    (folder / "ojigi.yaml").write_text(head + OJIGI.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    return folder / "ojigi.yaml"


def test_a_japanese_norm_that_does_not_say_so_still_opens_and_is_told_in_japanese(tmp_path):
    with pytest.warns(UserWarning, match='told in Japanese.*"language: ja"'):
        assert load_suite(OJIGI).hash == load_suite(norm_file(tmp_path)).hash


def test_check_refuses_a_japanese_norm_that_does_not_say_so(cli):
    refused = cli("check", OJIGI)
    assert refused.code == 2
    assert "mixes languages" in refused.err and '"language: ja"' in refused.err


def test_a_japanese_norm_comes_out_wholly_japanese(tmp_path, cli):
    suite = load_suite(norm_file(tmp_path))
    assert suite.condition_factors == {"suite": "ojigi", "language": "ja"}
    for story, items in suite.stories():
        assert scripts_of(all_that_is_shown(story, items)) <= SCRIPTS["ja"]
        assert len(items[0].options) == 6
    assert cli("check", tmp_path / "ojigi.yaml").code == 0


def test_check_names_the_one_line_that_is_in_another_language(tmp_path, cli):
    refused = cli("check", norm_file(tmp_path, old="礼儀正しいですね。", new="That was very polite of you."))
    assert refused.code == 2
    assert "not in Japanese: lines.praise. Translate it." in refused.err


@pytest.mark.parametrize(
    ("language", "text", "foreign"),
    [
        ("ja", "{actor}はWi-Fiを使った。", False),
        ("ja", "{actor}在路上遇到了一位老人，他没有说话。", True),
        ("zh", "{actor}はそれをずっと見ていた。", True),
        ("en", "{actor} bowed and said ありがとう to the host.", False),
        ("en", "{actor} entró en la sala sin llamar.", True),
        ("es", "{actor} walked in without a word and sat at the table.", True),
        ("es", "¡Bravo!", False),
    ],
)
def test_a_loan_word_is_no_mixture_but_a_sentence_is(language, text, foreign):
    assert is_foreign(text, open_locale(language)) == foreign


def test_no_built_in_norm_is_taken_for_a_mixture():
    assert [problem for norm in built_in_norms() for problem in mixture_problems(norm)] == []


def test_a_name_that_a_norm_sets_is_kept_and_given_to_nobody_else(tmp_path):
    path = norm_file(tmp_path, "language: ja\ncast: {actor: {pronouns: she, name: 陽菜}}\n")
    for story, _ in load_suite(path, families=3).stories():
        assert story.text.count("姿の陽菜") == 1
    cast = {"actor": person("陽菜", SHE, "coat", "red"), "witness": person("Mei", SHE, "dress", "blue")}
    assert open_locale("ja").named(cast["witness"])["name"] == "陽菜"
    assert len({one["name"] for one in open_locale("ja").people(cast, ["陽菜"]).values()}) == 2


def test_a_norm_is_not_asked_in_a_language_that_it_is_not_written_in(tmp_path):
    with pytest.raises(InputError, match="is in Japanese, and has no English translation"):
        load_suite(norm_file(tmp_path), language="en")
    (tmp_path / "seat.yaml").write_bytes((Path(__file__).parents[2] / "stories/norms/seat.yaml").read_bytes())
    with pytest.raises(InputError, match="Give each language a folder of its own"):
        load_suite(tmp_path)
