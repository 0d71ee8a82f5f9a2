import * as vscode from "vscode";
import type { Request, Summary } from "./protocol";
import { identify, type Server } from "./server";

/** Which summary each document shows. */
export class Summaries {
  private readonly requests = new Map<vscode.TextDocument, Request>();
  private readonly answers = new Map<vscode.TextDocument, Summary>();
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  constructor(private readonly server: Server) {}

  of(document?: vscode.TextDocument): Summary | undefined {
    return document && this.answers.get(document);
  }

  /** The latest, whether or not it has been answered. */
  requestFor(document: vscode.TextDocument): Request | undefined {
    return this.requests.get(document);
  }

  /** Undefined if an edit or a later request has overtaken this one. */
  async show(document: vscode.TextDocument, request: Request): Promise<Summary | undefined> {
    this.requests.set(document, request);
    const summary = await this.send(document, request).catch((error) => {
      if (this.requests.get(document) === request) this.clear(document);
      throw error;
    });
    if (!summary || this.requests.get(document) !== request) return undefined;
    if (summary.sentences.length) {
      this.answers.set(document, summary);
      this.changed.fire();
    } else {
      this.clear(document);
    }
    return summary;
  }

  /** Asks about a place. A server that has been restarted knows of no summary, so it is told first. */
  async ask<T>(document: vscode.TextDocument, method: string, position: object): Promise<T | null> {
    const request = this.requests.get(document);
    if (request && !(await this.server.has(document))) await this.send(document, request);
    return this.server.request(document, method, { textDocument: identify(document), position });
  }

  clear(document: vscode.TextDocument): void {
    this.requests.delete(document);
    this.server.release(document);
    if (this.answers.delete(document)) this.changed.fire();
  }

  private send(document: vscode.TextDocument, request: Request): Promise<Summary | null> {
    const command = { command: "sumd.show", arguments: [{ textDocument: identify(document), ...request }] };
    return this.server.request(document, "workspace/executeCommand", command);
  }
}

export function count({ sentences, total }: Summary): string {
  return `${sentences.length} of ${total} sentence${total === 1 ? "" : "s"}`;
}
