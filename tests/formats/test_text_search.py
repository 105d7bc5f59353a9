import pytest
from hypothesis import given
from hypothesis import strategies as st

from formats.text_search import fold, has_all, marked, read_query, snippet
from rulebook.refusal import Refusal

TEXT = st.text(st.sampled_from("aAéÉe\u0301ßsİı ﬁΣς\n\u00ad한…") | st.characters(), max_size=300)


def found(text, query):
    return [piece for piece, is_found in marked(text, read_query(query)) if is_found]


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("Cliché", "CLICHE"),
        ("cafe\u0301", "café"),
        ("Straße", "strasse"),
        ("Łódź", "lodz"),
        ("Ærøskøbing", "aeroskobing"),
        ("ΟΔΥΣΣΕΎΣ", "οδυσσευς"),
        ("Ёлка", "елка"),
        ("Diyarbakır", "DİYARBAKIR"),
        ("Đường", "duong"),
        ("שָׁלוֹם", "שלום"),
        ("Meg’s", "meg's"),
        ("Ｏｇｒｅ", "ogre"),
        ("龍", "龍"),
        ("Eel\nPens", "“eel pens”"),
        ("Una", "Una?"),
        ("100%_", "100%_"),
    ],
)
def test_a_word_is_found_and_marked_however_it_is_typed(written, typed):
    assert found(f"Öß {written} …", typed) == [written]


def test_every_word_must_be_there_and_a_phrase_in_one_piece():
    assert has_all(read_query("pens eel"), "Eel", "Pens")
    assert not has_all(read_query("pens eel rat"), "Eel", "Pens")
    assert not has_all(read_query('"pens eel"'), "Eel Pens")


@pytest.mark.parametrize("query", ["x" * 201, " ".join("abcdefghijklm")])
def test_a_search_past_the_limits_is_refused(query):
    with pytest.raises(Refusal, match="A search can"):
        read_query(query)


def test_a_snippet_is_cut_between_words():
    pieces = snippet("mud " * 500 + "Éel " + "fen " * 500, "eel", ["eel"])
    assert pieces == (("… " + "mud " * 12, False), ("Éel", True), (" fen" * 32 + " …", False))


@given(TEXT, TEXT)
def test_marking_loses_nothing_and_marks_what_is_there(text, more):
    words = [word for word in fold(text[3:6] + " " + more[:2]).split() if word]
    pieces = marked(text, words)
    assert "".join(piece for piece, _found in pieces) == text
    assert any(is_found for _piece, is_found in pieces) == any(has_all([w], text) for w in words)


@given(TEXT)
def test_folding_is_blind_to_case_and_settles_at_once(text):
    assert fold(fold(text)) == fold(text) == fold(text.lower())
