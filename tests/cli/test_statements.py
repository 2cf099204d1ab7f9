"""A provider's CSV, in the forms in which people save it."""

import io

import pytest

import semel
from semel.edge.lines import read_statement

PLAIN = 'key,receipt,note\nA1,007,"x, y"\nZoë,ch_2,\n'


def read(text, receipt="receipt", encoding="utf-8", saved_as=None):
    file = io.BytesIO(text.encode(saved_as or encoding))
    return list(read_statement(file, encoding, "key", receipt, is_csv=True))


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        *(PLAIN.replace(",", delimiter) for delimiter in ";\t|"),
        *(PLAIN.replace("\n", ending) for ending in ("\r\n", "\r", "\n,,\n\n", ",,\n")),
        '\ufeff"key","receipt"\n"A1","007"\n"Zoë","ch_2"',
        "KEY , Receipt\n A1 , 007\nZoë, ch_2 \n",
        "Key,key,receipt\nx,A1,007\ny,Zoë,ch_2\n",
        "sep=,\n" + PLAIN,
        'Payments of "May,,\nkey,value,\n,,\n' + PLAIN,
    ],
)
def test_every_form_gives_the_same_records(text):
    assert read(text) == [("A1", "007"), ("Zoë", "ch_2")]


def test_a_dot_takes_the_whole_row_and_another_encoding_can_be_named():
    rows = read("key\tid\t\nZoë\tch_1\t\n", receipt=".", encoding="utf-16")

    assert rows == [("Zoë", {"key": "Zoë", "id": "ch_1"})]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "No line names the columns 'key' and 'receipt'; found nothing"),
        ("Title\nref;id\n", "found 'ref', 'id'"),
        ("key,receipt,Key,key\n", "Line 1: Two columns are named 'key'"),
        ("Title\n" + PLAIN + "Total,,12\n", "Line 5: The column 'receipt' is empty"),
        (PLAIN + "A3,ch_3,1,50\n", "Line 4: It has 4 cells, and the header has 3"),
        (PLAIN + 'A3,"ch_3', "Line 4: unexpected end of data"),
        (PLAIN + "A3,1.23457E+17,\n", "Line 4: .* a spreadsheet has rounded"),
    ],
)
def test_what_is_unclear_is_refused_by_its_line(text, problem):
    with pytest.raises(semel.InvalidValueError, match=problem):
        read(text)


@pytest.mark.parametrize("saved_as", ["cp1252", "utf-16"])
def test_another_encoding_is_not_guessed(saved_as):
    with pytest.raises(semel.InvalidValueError, match="--encoding"):
        read(PLAIN, saved_as=saved_as)
