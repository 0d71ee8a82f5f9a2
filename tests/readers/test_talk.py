from base64 import encodebytes

import pytest
from reading import Reading, check


def test_a_pasted_thread():
    reading = check(
        """
        From: Bo Berg <bo@example.org>
        Sent: Monday, 4 May 2020 10:00
        Subject: RE: [clay] Kiln

        Hi Ann,

        > Is it free?
        Friday suits me.

        Best regards,
        Bo Berg
        Head of Pots. Room 4.

        ________________
        From: "Ames, Ann" [mailto:ann@example.org]
        Sent: Monday, 4 May 2020 09:00
        Subject: Kiln

        The kiln is mended. Is it free?

        Ann
        555-0100

        On Sun, 3 May 2020 at 18:00, Cy Cole <cy@example.org>
        wrote:
        > It is broken.
        """,
        """
        heading1 (Bo Berg): Bo Berg
        paragraph (Bo Berg): Friday suits me.
        heading1 (Ames, Ann): Ames, Ann
        paragraph (Ames, Ann): The kiln is mended. Is it free?
        """,
        "email",
    )
    assert reading.prose.title == "Kiln"


@pytest.mark.parametrize(
    ("marker", "rest"),
    [("-----Original Message-----", []), ("---------- Forwarded message ---------", [("Ann", "The kiln is mended.")])],
)
def test_an_enclosed_mail_is_read_only_if_it_is_forwarded(marker, rest):
    mail = "From: {}\nDate: 4 May 2020\nSubject: Kiln\n\n{}\n"
    prose = Reading(
        mail.format("Bo", f"That is good news.\n\n{marker}") + mail.format("Ann", "The kiln is mended.")
    ).prose
    said = [(block.speaker, line) for block, line in zip(prose.blocks, prose.text.splitlines(), strict=True)]
    assert said[1::2] == [("Bo", "That is good news."), *rest]


def test_an_mbox_with_mime_parts():
    reading = check(
        """
        From zoe@example.org Mon May  4 09:00:00 2020
        From: =?utf-8?q?Zo=C3=AB?= <zoe@example.org>
        Subject: Kiln
        Content-Type: multipart/mixed;
         boundary="outer"

        This is a message in MIME format.
        --outer
        Content-Type: multipart/alternative; boundary=inner

        --inner
        Content-Type: text/plain; charset=iso-8859-1
        Content-Transfer-Encoding: quoted-printable

        The caf=E9 lends us its ki=
        ln. It is hot.
        --=20
        Zo=EB fires pots.
        --inner
        Content-Type: text/html

        <p>The same again.</p>
        --inner--
        --outer
        Content-Type: text/plain
        Content-Disposition: attachment

        An attached note.
        --outer--

        From bo@example.org Mon May  4 10:00:00 2020
        From: bo@example.org (Bo)
        Subject: Re: Kiln
        Content-Type: text/html

        <p>Good &amp; kind.</p><blockquote type="cite">It is hot.</blockquote>
        """,
        """
        heading1 (Zoë): Zoë
        paragraph (Zoë): The café lends us its kiln. It is hot.
        heading1 (Bo): Bo
        paragraph (Bo): Good & kind.
        """,
        "email",
    )
    assert reading.sources[0] == "The caf=E9 lends us its ki=\nln."


def test_base64_mail_points_into_its_extracted_text():
    body = encodebytes("The café is shut.\r\n\r\nCome on Friday.".encode()).decode()
    reading = Reading(f"From: Ann\r\nSubject: Shut\r\nContent-Transfer-Encoding: base64\r\n\r\n{body}")
    assert reading.prose.extracted
    assert reading.sources == reading.sentences == ["The café is shut.", "Come on Friday."]


def test_srt():
    reading = check(
        """
        1
        00:00:01,000 --> 00:00:02,000
        {\\an8}ANN: The kiln is [door slams]

        2
        00:00:02,000 --> 00:00:03,000
        <i>very</i> hot, as it was in
        1999.

        3
        00:00:03,000 --> 00:00:04,000
        - Is it?
        - Here is why: gas &amp; air.
        """,
        """
        paragraph (ANN): The kiln is very hot, as it was in 1999.
        paragraph: Is it?
        paragraph: Here is why: gas & air.
        """,
        "subtitles",
    )
    assert len(reading.prose.pieces.resumes)


def test_rolling_captions_say_each_line_once():
    cues = ["the kiln<00:01.5><c> is</c>", "the kiln is\nvery hot", "very hot\ntoday"]
    text = "WEBVTT\n\n" + "".join(f"00:0{n}.000 --> 00:0{n + 1}.000\n{cue}\n\n" for n, cue in enumerate(cues))
    assert Reading(text).sentences == ["the kiln is very hot today"]


def test_a_transcript():
    check(
        """
        Kiln meeting

        [00:01] Dr. Ann Ames: The kiln is
        mended [laughter].
        [00:09] Bo (chair): Good. Who paid?
        [00:12] Dr. Ann Ames: The club did.

        Note: it was cheap.
        """,
        """
        heading1: Kiln meeting
        paragraph (Dr. Ann Ames): The kiln is mended.
        paragraph (Bo (chair)): Good. Who paid?
        paragraph (Dr. Ann Ames): The club did.
        paragraph (Dr. Ann Ames): Note: it was cheap.
        """,
        "transcript",
    )


def test_a_transcript_with_names_on_their_own_lines():
    reading = Reading("Ann Ames  0:01\nIt is mended.\n\nBo  0:09\nWho paid?\n\nAnn Ames  0:12\nThe club did.\n")
    assert [block.speaker for block in reading.prose.blocks] == ["Ann Ames", "Bo", "Ann Ames"]


def test_labels_are_not_speakers():
    assert Reading("Note: It is hot.\n\nWarning: It burns.\n\nNote: It is slow.\n\nTip: Wait.").format == "text"


def test_a_git_log_with_a_graph_and_a_patch():
    reading = check(
        """
        * commit 9c1f4e7a (HEAD -> main)
        | Author: Ann <ann@example.org>
        |
        |     Mend the kiln
        |
        |     It leaked
        |     gas.
        |
        |     * Seal the door.
        |
        |     Reviewed-by: Bo <bo@example.org>
        | ---
        |  kiln.txt | 1 +
        |
        | diff --git a/kiln.txt b/kiln.txt
        |      A line of context.
        |
        * commit 41d07be9
          Author: Bo <bo@example.org>

              Merge branch 'glaze'
        """,
        """
        heading1: Mend the kiln
        paragraph: Mend the kiln
        paragraph: It leaked gas.
        item1: Seal the door.
        heading1: Merge branch 'glaze'
        """,
        "git-log",
    )
    assert reading.prose.title is None


def test_a_commit_with_no_message_is_passed_over():
    headers = "Author: Ann Ames <ann@example.org>\n" * 20
    log = f"commit 9c1f4e7a\n{headers}\ncommit 41d07be9\n{headers}\n    Mend the kiln\n"
    assert Reading(log).sentences == ["Mend the kiln"]


def test_a_git_log_of_one_line_for_each_commit():
    log = "9c1f4e7 (HEAD -> main) Mend the kiln\n41d07be Seal the door\nb3e8a60 Add a shelf\n"
    assert Reading(log).sentences == ["Mend the kiln", "Seal the door", "Add a shelf"]
