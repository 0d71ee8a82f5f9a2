import * as vscode from "vscode";
import type { DocumentHighlight, MarkupContent, Range } from "vscode-languageclient";
import { toEditor, toPosition } from "./ranges";
import type { Summaries } from "./summaries";

/** The hover that says why, and a noun's lexical chain. Neither is asked for, so neither reports a failure. */
export function explanations(summaries: Summaries): vscode.Disposable {
  function ask<T>(method: string, document: vscode.TextDocument, position: vscode.Position): Promise<T | null> {
    return summaries.ask<T>(document, `textDocument/${method}`, toPosition(position)).catch(() => null);
  }

  return vscode.Disposable.from(
    vscode.languages.registerHoverProvider("*", {
      async provideHover(document, position) {
        if (!summaries.of(document) && vscode.workspace.getConfiguration("sumd").get("hover") !== "always") return null;
        const hover = await ask<{ contents: MarkupContent; range: Range }>("hover", document, position);
        return hover && new vscode.Hover(new vscode.MarkdownString(hover.contents.value), toEditor(hover.range));
      },
    }),
    vscode.languages.registerDocumentHighlightProvider(["*", "markdown", "plaintext"], {
      async provideDocumentHighlights(document, position) {
        if (!summaries.of(document)) return null;
        const nouns = await ask<DocumentHighlight[]>("documentHighlight", document, position);
        return nouns?.map(({ range }) => new vscode.DocumentHighlight(toEditor(range)));
      },
    }),
  );
}
