import * as vscode from "vscode";
import type { Folds } from "./folds";
import { GO_TO, type List, spoken } from "./list";
import type { Request, Sentence, Summary } from "./protocol";
import { toEditor, toRange } from "./ranges";
import { count, type Summaries } from "./summaries";

type Editor = vscode.TextEditor;
export type Command = (editor: Editor, argument?: unknown) => unknown;

export function commands(summaries: Summaries, folds: Folds, list: List): Record<string, Command> {
  async function show(editor: Editor, request: Request): Promise<Summary | undefined> {
    const summary = await summaries.show(editor.document, request);
    if (summary && folds.has(editor.document)) await folds.fold(editor, summary.folds);
    return summary;
  }

  async function summarize(editor: Editor, request: Request): Promise<void> {
    const location = vscode.ProgressLocation.Window;
    const summary = await vscode.window.withProgress({ location, title: "sumd" }, () => show(editor, request));
    if (!summary) return;
    const [first, last] = [summary.sentences[0], summary.sentences.at(-1)];
    const warning = summary.warnings.join("; ") || (first ? "" : "no prose found");
    if (warning) void vscode.window.showWarningMessage(`sumd: ${warning}`);
    if (!first || !last) return;
    const extract = toEditor({ start: first.range.start, end: last.range.end });
    const height = editor.visibleRanges.reduce((lines, range) => lines + range.end.line - range.start.line, 0);
    const fits = extract.end.line - extract.start.line <= height;
    goTo(editor, first, fits ? extract : undefined);
    if (!fits && vscode.workspace.getConfiguration("sumd").get("openList")) await list.open();
  }

  /** The selection, or else the text whose summary shows, or else the document. */
  function subject(editor: Editor): Request {
    return { range: editor.selection.isEmpty ? summaries.requestFor(editor.document)?.range : toRange(editor.selection) };
  }

  async function query(editor: Editor): Promise<void> {
    const value = summaries.requestFor(editor.document)?.query;
    const question = await vscode.window.showInputBox({ prompt: "A question or a topic", value });
    if (question?.trim()) await summarize(editor, { ...subject(editor), query: question });
  }

  async function resize(editor: Editor, summary: Summary, step: number): Promise<void> {
    // Counting from the last request lets several quick presses add up.
    const { range, query, sentences = summary.sentences.length } = summaries.requestFor(editor.document) ?? {};
    await show(editor, { range, query, sentences: Math.max(1, Math.min(summary.total, sentences + step)) });
  }

  async function clear(editor: Editor): Promise<void> {
    summaries.clear(editor.document);
    await folds.remove(editor);
  }

  async function insert(editor: Editor, { tldr }: Summary): Promise<void> {
    if (!tldr) throw new Error("this text has no safe place for a TL;DR.");
    await folds.remove(editor);
    await editor.edit((edit) => edit.insert(toEditor(tldr.range).start, tldr.newText));
    editor.revealRange(toEditor(tldr.range), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  async function copy(_: Editor, summary: Summary): Promise<void> {
    await vscode.env.clipboard.writeText(summary.sentences.map((sentence) => `${spoken(sentence)}\n`).join(""));
    vscode.window.setStatusBarMessage(`Copied ${count(summary)}`, 3000);
  }

  function whenShown(run: (editor: Editor, summary: Summary, argument?: unknown) => unknown): Command {
    return (editor, argument) => {
      const summary = summaries.of(editor.document);
      return summary && run(editor, summary, argument);
    };
  }

  return {
    "sumd.summarizeSelection": (editor) => summarize(editor, { range: toRange(editor.selection) }),
    "sumd.summarizeDocument": (editor) => summarize(editor, {}),
    "sumd.outline": (editor) => summarize(editor, { ...subject(editor), by_section: true }),
    "sumd.query": query,
    "sumd.longer": whenShown((editor, summary) => resize(editor, summary, 1)),
    "sumd.shorter": whenShown((editor, summary) => resize(editor, summary, -1)),
    "sumd.next": whenShown((editor, { sentences }) =>
      goTo(editor, sentences.find((sentence) => start(sentence).isAfter(editor.selection.active)) ?? sentences[0]),
    ),
    "sumd.previous": whenShown((editor, { sentences }) =>
      goTo(editor, sentences.findLast((sentence) => start(sentence).isBefore(editor.selection.active)) ?? sentences.at(-1)),
    ),
    "sumd.fold": whenShown((editor, summary) =>
      folds.has(editor.document) ? folds.remove(editor) : folds.fold(editor, summary.folds),
    ),
    "sumd.list": () => list.open(),
    "sumd.copy": whenShown(copy),
    "sumd.insert": whenShown(insert),
    "sumd.clear": clear,
    [GO_TO]: whenShown(async ({ document, viewColumn }, { sentences }, place) =>
      goTo(await vscode.window.showTextDocument(document, viewColumn), sentences[Number(place)]),
    ),
  };
}

function start(sentence: Sentence): vscode.Position {
  return toEditor(sentence.range).start;
}

function goTo(editor: Editor, sentence?: Sentence, inView?: vscode.Range): void {
  if (sentence) {
    editor.selection = new vscode.Selection(start(sentence), start(sentence));
    editor.revealRange(inView ?? toEditor(sentence.range), vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
