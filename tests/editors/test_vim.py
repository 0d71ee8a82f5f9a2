"""The plugin in real Vim and real Neovim, against the real daemon."""

import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from terminal_vim import Vim
from workbench import eventually

PLUGIN = Path(__file__).parents[2] / "clients" / "vim"
VIMRC = """
syntax on
filetype plugin on
set mouse=a
silent! set ttymouse=sgr balloondelay=50 ttimeout ttimeoutlen=20
let g:sumd_settings = {'model': 'lead'}
map gs <Plug>(sumd)
nmap ]s <Plug>(sumd-next)
nmap [s <Plug>(sumd-previous)
nmap + <Plug>(sumd-longer)
"""


@pytest.fixture
def start(program, notes, tmp_path):
    """Starts an editor on the notes, with the line that `sumd vim` prints."""
    started = []

    def start(name, sumd, data=notes.data):
        vimrc, file = tmp_path / "vimrc", tmp_path / f"{name} notes.md"
        vimrc.write_text(sumd.run("vim").stdout + VIMRC)
        file.write_bytes(data)
        started.append(Vim(program(name), sumd.env, vimrc, file))
        return started[-1]

    yield start
    for vim in started:
        vim.close()


@pytest.fixture(params=["vim", "nvim"])
def name(request):
    return request.param


@pytest.fixture
def vim(start, name, sumd):
    vim = start(name, sumd)
    yield vim
    assert not re.search(r"\bE\d+:|Error", vim.value("execute('messages')"))


def summarized(vim, notes, length=1):
    vim.type(f":7,8Summarize {length}\r")
    vim.until_marked(notes.selected[:length], notes.selected[length:])


def test_select_summarize_hover_lengthen_clear(vim, notes):
    tick = vim.value("b:changedtick")
    vim.type("7GVj:Summarize 1\r")
    vim.until_marked(notes.selected[:1], notes.selected[1:])
    vim.until_has("Screen()", "sumd: 1 of 4 sentences")
    assert vim.value("sumd#status()") == "1 of 4 sentences"

    vim.type(":SummarizeWhy\r")
    vim.until_has("Popup()", "Chosen · rank 1 of 4")
    vim.type("8G$:SummarizeWhy\r")
    vim.until_has("Popup()", "Not chosen · rank 4 of 4")

    vim.type("++")
    vim.until_marked(notes.selected[:3], notes.selected[3:])
    vim.type(":SummarizeShorter\r")
    vim.until_marked(notes.selected[:2], notes.selected[2:])
    assert vim.value("map(getloclist(0), {_, item -> item.text})") == list(notes.selected[:2])

    vim.type(":Summarize!\r")
    vim.until_marked([], [])
    vim.until("[getloclist(0), Popup(), sumd#status()]", [[], "", ""])
    assert vim.value("[getline(1, '$'), &fileformat, b:changedtick]") == [list(notes.lines), "dos", tick]


def test_the_operator_takes_exact_columns_and_the_jumps_wrap(vim, notes):
    cafe = [7, notes.lines[6].encode().index(b"Caf") + 1]
    weather = [8, notes.lines[7].index("The") + 1]
    vim.type("7GfCv/rocket\\./e\rgs")
    vim.until_marked(notes.selected[1:2], notes.selected[2:3])
    vim.until("getpos('.')[1:2]", cafe)
    vim.type("+")
    vim.until_marked(notes.selected[1:3], [])
    for keys, place in [("]s", weather), ("]s", cafe), ("[s", weather), ("gg]s", cafe), ("G2[s", cafe)]:
        vim.type(f"{keys}:let g:typed = '{keys}{place}'\r")
        vim.until("get(g:, 'typed')", f"{keys}{place}")
        assert vim.value("getpos('.')[1:2]") == place


def test_the_mouse_asks_why(vim, notes):
    before = vim.value("execute('set mousemoveevent?')" if vim.value("has('nvim')") else "&balloonevalterm")
    summarized(vim, notes)
    vim.type("\x1b[<35;20;8M\x1b[<35;21;8M")
    vim.until_has("Popup()", "Not chosen · rank 3 of 4")
    vim.type(":Summarize!\r")
    vim.until("execute('set mousemoveevent?')" if vim.value("has('nvim')") else "&balloonevalterm", before)


def test_folds_follow_the_length_and_give_way_to_the_users_own(vim):
    folded = "filter(range(1, line('$')), {_, line -> foldclosed(line) > 0})"
    vim.type(":10,12fold\r:Summarize 2\r")
    vim.until("sumd#status()", "2 of 8 sentences")
    vim.type(":SummarizeFold\r")
    vim.until(folded, [1, 2, *range(4, 13)])
    vim.type("+")
    vim.until(folded, [1, 2, 4, 5, 6, *range(8, 13)])
    vim.until_has("Screen()", "-- 3 lines -- Plan")
    vim.type(":Summarize!\r")
    vim.until(folded, [10, 11, 12])
    assert vim.value("&foldtext") == "foldtext()"


def test_an_edit_takes_the_marks_away_but_saving_does_not(vim, notes):
    summarized(vim, notes)
    vim.type(":write\r+")
    vim.until_marked(notes.selected[:2], notes.selected[2:])
    vim.type("ggO🙂 More.\x1b")
    vim.until_marked([], [])
    vim.type(":8,9Summarize 1\r")
    vim.until_marked(notes.selected[:1], notes.selected[1:])


def test_the_tldr_is_one_undoable_edit(vim, notes):
    summarized(vim, notes)
    vim.type(":SummarizeInsert\r")
    tldr = ["> **TL;DR**", ">", f"> - {notes.selected[0]}", ""]
    vim.until("getline(1, '$')", [*notes.lines[:6], *tldr, *notes.lines[6:]])
    vim.until_marked([], [])
    vim.type("u")
    vim.until("getline(1, '$')", list(notes.lines))


def test_sections_and_queries_match_the_shell(vim, sumd, notes):
    vim.type(":unlet g:sumd_settings\r")
    for command, options in [("SummarizeSections", ["--by-section"]), ("SummarizeQuery a museum", ["-q", "a museum"])]:
        expected = [sentence["text"] for sentence in sumd.json("-f", "md", *options, input=notes.data)["sentences"]]
        vim.type(f":Summarize!\r:{command}\r")
        eventually(lambda: vim.marked("SumdChosen"), " ".join(expected))


def test_a_long_extract_is_listed_and_its_start_is_shown(start, name, sumd):
    vim = start(name, sumd, b"".join(b"Paragraph number %d is here.\n\n" % number for number in range(60)))
    vim.type("G:Summarize 20\r")
    vim.until_has("Screen()", " 3  Paragraph number 1 is here.")
    assert vim.value("[line('.'), line('w0'), &buftype, winnr('$')]") == [1, 1, "", 2]
    vim.type(":quit\r")  # The list does not keep the editor open.
    assert vim.process.wait(60) == 0


def test_the_list_goes_with_its_summary(vim, notes):
    for leave in ("Summarize!", "edit!", "hide enew", "bwipeout"):
        vim.type(":buffer 1\r")
        summarized(vim, notes)
        vim.type(":SummarizeList\r")
        vim.until("winnr('$')", 2)
        vim.type(f":{leave}\r")
        vim.until("[winnr('$'), &buftype]", [1, ""])


def test_buffers_with_no_name_keep_their_own_summaries(vim):
    for word in ("Cats", "Dogs"):
        vim.type(f":new\ri{word} sleep all day. {word} wake at night.\x1b:Summarize 1\r")
        vim.until_marked([f"{word} sleep all day."], [f"{word} wake at night."])
    vim.type("\x17j+")
    vim.until_marked(["Cats sleep all day.", "Cats wake at night."], [])


def test_failures_are_one_plain_line(vim):
    for keys, message in [
        (":let g:sumd_path = '/no/sumd'\r:Summarize\r", "cannot find the sumd command"),
        (":unlet g:sumd_path\r:Summarize lots\r", "give a number of sentences"),
        (":SummarizeLonger\r", "no summary is shown"),
        (":1Summarize\r", "no prose found"),
        (":let g:sumd_settings.model = 'nonesuch'\r:Summarize\r", "there is no model 'nonesuch'"),
    ]:
        vim.type(keys)
        vim.until_has("execute('messages')", f"sumd: {message}")
    vim.until_marked([], [])


def test_two_editors_and_a_shell_share_a_daemon_that_may_be_killed(start, fresh_sumd, notes):
    editors = [start(name, fresh_sumd) for name in ("vim", "nvim")]
    for vim in editors:
        summarized(vim, notes)
    assert fresh_sumd.json("daemon", "status")["other_clients"] == 2
    assert fresh_sumd.json("-n", "2", input=notes.data)["sentences"]

    for keys, expression, text in [("+", "sumd#status()", "2 of 4"), (":SummarizeWhy\r", "Popup()", "Chosen")]:
        os.kill(fresh_sumd.pid(), signal.SIGKILL)
        for vim in editors:
            vim.type(keys)
        for vim in editors:
            vim.until_has(expression, text)

    pid = fresh_sumd.pid()
    editors[0].type(":quitall\r")
    assert editors[0].process.wait(60) == 0
    editors[1].type("j+")
    editors[1].until_marked(notes.selected[:3], notes.selected[3:])
    assert fresh_sumd.pid() == pid


def test_neovim_needs_no_plugin(program, sumd, notes, tmp_path):
    (tmp_path / "init.lua").write_text(
        """vim.lsp.config("sumd", { cmd = { "sumd", "lsp" }, filetypes = { "markdown" },
                                    settings = { sumd = { model = "lead", sentences = 1 } } })
        vim.lsp.enable("sumd")
        vim.ui.select = function(actions, _, choose) choose(actions[1]) end"""
    )
    (tmp_path / "notes.md").write_bytes(notes.data)
    vim = Vim(program("nvim"), sumd.env, tmp_path / "init.lua", tmp_path / "notes.md")
    try:
        vim.until("luaeval('#vim.lsp.get_clients({bufnr = 0})')", 1)
        vim.type("7GVjgra")
        dimmed = (
            "map(v:lua.vim.diagnostic.get(), {_, d -> nvim_buf_get_text(0, d.lnum, d.col, d.end_lnum, d.end_col, {})})"
        )
        vim.until(f"join(flatten({dimmed}))", " ".join(notes.selected[1:]))
        vim.type("\x1b7G0K")
        vim.until_has("Popup()", "**Chosen** · rank 1 of 4")
    finally:
        vim.close()


def test_the_help_tags_are_current(program, tmp_path):
    shutil.copy(PLUGIN / "doc" / "sumd.txt", tmp_path)
    subprocess.run(
        [program("vim"), "-Nu", "NONE", "-i", "NONE", "-es", "-c", "helptags .", "-c", "q"], cwd=tmp_path, check=True
    )
    tags = (tmp_path / "tags").read_text()
    assert tags == (PLUGIN / "doc" / "tags").read_text()
    for name in re.findall(r":?Summarize\w*|<Plug>\(.*?\)", (PLUGIN / "plugin" / "sumd.vim").read_text()):
        assert f"{name}\t" in tags
