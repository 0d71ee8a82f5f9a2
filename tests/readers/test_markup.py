import numpy as np
from reading import Reading, check

from sumd_summarizer.readers.prose import Style


def test_markdown_structure():
    check(
        """
        <h1 align="center">Kiln <img src="logo.png"></h1>
        <p align="center">A small tool that <b>fires</b> pots &amp; tiles.</p>

        [![Build](b.svg)](ci) [Docs](d) | [Chat](c)

        * Status: **Accepted**
        * Start Date: 2015-02-18

        TL;DR: It is hot.

        ## Contents

        - [Use](#use) of the kiln
        - [Ways to <strong>fire the kiln at night</strong>](#ways)

        ## Use {#use}

        - Load the kiln[^load].
          - Leave gaps of $d_1$ or more.
        - https://example.org/guide

        > Slow is smooth.

        > [!WARNING]
        > It burns.

        A `Vec<T>` of <name> costs $5-$10, see [the list][prices]:

        ```sh
        kiln fire. Then wait.
        ```

        [^load]: Big pots go first.
        """,
        """
        heading1: Kiln
        paragraph: A small tool that fires pots & tiles.
        heading2: TL;DR
        paragraph: It is hot.
        heading2: Contents
        heading2: Use
        item1: Load the kiln.
        item2: Leave gaps of d_1 or more.
        quote: Slow is smooth.
        aside: It burns.
        paragraph: A Vec<T> of <name> costs $5-$10, see the list: [figure]
        aside: Big pots go first.
        """,
        "markdown",
    )


def test_markdown_of_sites():
    reading = check(
        """
        ---
        title: "Firing pots"
        tags:
          - clay
          - heat
        ---
        import Tabs from '@theme/Tabs';

        {% include banner.html %}

        Use `{{ name }}` in <Tip text="a">templates</Tip>{{< icon "pot" >}}.
        {: .lead}

        {% highlight sh %}
        Run it. Then wait.
        {% endhighlight %}

        :::tip Early
        Dry the clay.
        :::

        !!! note "Heat"
            Raise it slowly.

            Never open the door.

        {% Aside %} Wear gloves. {% endAside %}

        <Tabs items={["a", "b"]}>

        Cool it overnight.

        </Tabs>
        """,
        """
        paragraph: Use {{ name }} in templates. [figure]
        aside: Dry the clay.
        aside: Raise it slowly.
        aside: Never open the door.
        aside: Wear gloves.
        paragraph: Cool it overnight.
        """,
        "markdown",
    )
    assert (reading.prose.title, reading.prose.keywords) == ("Firing pots", ("clay", "heat"))


def test_markdown_styles_and_places_count_characters():
    reading = Reading("😀 é `a.b` is **very** [near](u). So&nbsp;far.", format="markdown")
    end = np.array([len(reading.prose.text) - 1])
    styled = [reading.prose.pieces.styled_before(style, end)[0] for style in (Style.CODE, Style.STRESS, Style.LINK)]
    assert styled == [3, 4, 4]
    assert reading.sources == ["😀 é `a.b` is **very** [near](u).", "So&nbsp;far."]


def test_a_section_about_references_is_not_a_list_of_them():
    prose = "A reference borrows a value for a while, and the compiler checks that the value outlives the borrow."
    assert Reading(f"## References\n\n{prose}\n\n- Ames, B. Pots. 1999.\n", format="markdown").sentences == [prose]


def test_an_element_left_open_costs_only_its_section():
    assert Reading("<table><td>Six.\n\n## Use\n\nA <div> is hot.", format="markdown").sentences == ["A <div> is hot."]


def test_rst():
    reading = check(
        """
        ====
        Kiln
        ====

        :Author: Ann
        :Version: 2

        .. contents::
           :local:

        Use
        ---

        Call :func:`~kiln.fire` as in :pep:`8` and :ref:`the guide <guide>` [#a]_, or see Docs_::

            kiln.fire(). Wait.

        .. note:: It is *very* hot.
           Keep ``x.Y`` away.

        #. Load it.

           - Leave gaps.

        cone
            A gauge of heat.

        =====  ====
        Cone   Heat
        =====  ====
        Six.   1220
        =====  ====

        .. function:: fire(pots)
           :noindex:

           Fires the pots.

        .. [#a] It is short.
        .. _Docs: https://example.org
        """,
        """
        heading1: Kiln
        heading2: Use
        paragraph: Call fire as in PEP 8 and the guide, or see Docs: [figure]
        aside: It is very hot. Keep x.Y away.
        item1: Load it.
        item2: Leave gaps.
        item1: A gauge of heat. [figure]
        paragraph: Fires the pots.
        aside: It is short.
        """,
        "rst",
    )
    assert reading.prose.title == "Kiln"


def test_html_with_no_article_and_no_closing_tags():
    reading = check(
        """
        <html><head><title>Kilns &amp; pots</title><meta name="keywords" content="clay, heat"></head>
        <body class="sidebar"><header><p>The Potters' Post. Since 1901.</header>
        <div class="cookie-banner"><div>We use cookies.</div> Accept them.</div>
        <script>if (a < b) document.write("<p>Not this.</p>")</script>
        <h2>Firing</h2>
        <p title="a > b">It takes 10 m<sup>3</sup> of gas<sup><a href="#1">[1]</a></sup> if 1 < 2.
        <p hidden>Nobody sees this.
        <p>One line.<br><br>Another<br>one.
        <ul><li>Load it.<ul><li>Leave gaps.</ul><li><a href="/more">Read more.</a></ul>
        <table><tr><td>Cone six.<td>1220</table>
        <blockquote><p>Slow is smooth.</blockquote>
        <figure><img src="k.png"><figcaption>A kiln at night.</figcaption></figure>
        <h2>Cooling</h2>
        <aside>Buy our book.</aside><div id="footer">Write to us.</div>
        """,
        """
        heading2: Firing
        paragraph: It takes 10 m3 of gas if 1 < 2.
        paragraph: One line.
        paragraph: Another one.
        item1: Load it.
        item2: Leave gaps. [figure]
        quote: Slow is smooth.
        aside: A kiln at night.
        heading2: Cooling
        """,
        "html",
    )
    assert (reading.prose.title, reading.prose.keywords) == ("Kilns & pots", ("clay", "heat"))


def test_html_laid_out_in_a_table():
    page = "<html><table><tr><td><h1>Kiln</h1><p>It is hot.</p></td></tr></table>"
    assert Reading(page).sentences == ["It is hot."]


def test_latex():
    reading = check(
        r"""
        \documentclass{article}
        \newcommand{\tool}{Kiln\xspace}
        \title{Firing \emph{Pots}\thanks{With help.}}
        \begin{document}
        \author{Ann \and Bo}\maketitle
        \begin{abstract}\tool{} fires pots.\end{abstract}
        \section*{Heat of $x$}
        G\"odel's ``na\"{\i}ve'' rule~\cite[p.~3]{ames} holds\footnote{Mostly. {\em Not} always.} for % why?
        $\alpha \leq 0.5$ --- see Fig.~\ref{fig:heat}.
        \[ a. B \]
        \input{secret}
        \subsection{Steps}
        \begin{itemize}[nosep]
          \item Load \textbf{every} shelf.
          \item[b] Read \href{https://example.org}{the guide} first.
        \end{itemize}
        \begin{table}[h]\caption{Cones. All of them.}\begin{tabular}{l}Six.\end{tabular}\end{table}
        \begin{thebibliography}{9}\bibitem{ames} B. Ames. Pots.\end{thebibliography}
        \end{document}
        Notes to self.
        """,
        """
        heading2: Abstract
        paragraph: Kiln fires pots.
        heading2: Heat of x
        paragraph: Gödel's “naïve” rule holds for α ≤ 0.5 — see Fig. [heat]. [figure]
        heading3: Steps
        item1: Load every shelf.
        item1: Read the guide first. [figure]
        """,
        "latex",
    )
    assert reading.prose.title == "Firing Pots"
    assert len(reading.sentences) == 4
