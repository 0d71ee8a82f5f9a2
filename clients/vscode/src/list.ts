import * as vscode from "vscode";
import type { Sentence, Summary } from "./protocol";
import { count, type Summaries } from "./summaries";

export const LIST_VIEW = "sumd.extract";
export const GO_TO = "sumd.goToSentence";

/** The extract in the side bar. It is a page, with no script, because a tree would cut each sentence short. */
export class List implements vscode.WebviewViewProvider {
  private view?: vscode.WebviewView;

  constructor(
    private readonly summaries: Summaries,
    private readonly media: vscode.Uri,
  ) {}

  resolveWebviewView(view: vscode.WebviewView): void {
    this.view = view;
    view.webview.options = { enableCommandUris: [GO_TO], localResourceRoots: [this.media] };
    view.onDidDispose(() => (this.view = undefined));
    this.draw();
  }

  async open(): Promise<void> {
    await vscode.commands.executeCommand("setContext", "sumd.used", true);
    await vscode.commands.executeCommand(`${LIST_VIEW}.focus`, { preserveFocus: true });
  }

  draw(): void {
    if (!this.view) return;
    const { webview } = this.view;
    const summary = this.summaries.of(vscode.window.activeTextEditor?.document);
    this.view.description = summary && count(summary);
    webview.html = `<!doctype html>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}">
      <link rel="stylesheet" href="${webview.asWebviewUri(vscode.Uri.joinPath(this.media, "list.css"))}">
      ${summary ? entries(summary) : "<p>Select some text, then choose “Summarize selection” from its menu.</p>"}`;
  }
}

function entries({ sentences }: Summary): string {
  const html = sentences.map((sentence, place) => {
    const { section, line } = sentence;
    const heading = section && section !== sentences[place - 1]?.section ? `<h2 dir="auto">${escaped(section)}</h2>` : "";
    const link = `command:${GO_TO}?${encodeURIComponent(JSON.stringify([place]))}`;
    return `${heading}<a href="${link}" title="Line ${line}" dir="auto">${escaped(spoken(sentence))}</a>`;
  });
  return html.join("\n");
}

export function spoken({ speaker, text }: Sentence): string {
  return speaker ? `${speaker}: ${text}` : text;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
