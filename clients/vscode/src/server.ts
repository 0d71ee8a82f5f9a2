import { homedir } from "node:os";
import * as vscode from "vscode";
import {
  CloseAction,
  ErrorAction,
  ErrorCodes,
  LanguageClient,
  ResponseError,
  RevealOutputChannelOn,
} from "vscode-languageclient/node";
import { findExecutable } from "./executable";

const CONNECTION_LOST: number[] = [
  ErrorCodes.MessageWriteError,
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
];

interface Connection {
  client: LanguageClient;
  /** The server is sent only the documents that it is asked about, and an edit takes one back. */
  documents: Set<vscode.TextDocument>;
}

/** `sumd lsp`, started by the first request and again by the first after it has died. */
export class Server {
  private connection?: Promise<Connection>;
  private log?: vscode.LogOutputChannel;

  async request<T>(document: vscode.TextDocument, method: string, params: object, retry = true): Promise<T> {
    const connection = (this.connection ??= this.connect());
    const { client, documents } = await connection.catch((error) => {
      this.forget(connection);
      throw error;
    });
    try {
      if (!documents.has(document)) {
        documents.add(document);
        const { languageId, version } = document;
        const textDocument = { ...identify(document), languageId, version, text: document.getText() };
        await client.sendNotification("textDocument/didOpen", { textDocument });
      }
      return await client.sendRequest<T>(method, params);
    } catch (error) {
      if (error instanceof ResponseError && !CONNECTION_LOST.includes(error.code)) throw error;
      this.forget(connection);
      if (!retry) throw new Error('the server has stopped. Run "sumd doctor" in a terminal.');
      return this.request(document, method, params, false);
    }
  }

  async has(document: vscode.TextDocument): Promise<boolean> {
    return (await this.connection)?.documents.has(document) ?? false;
  }

  release(document: vscode.TextDocument): void {
    this.ifRunning(async ({ client, documents }) => {
      if (documents.delete(document)) {
        await client.sendNotification("textDocument/didClose", { textDocument: identify(document) });
      }
    });
  }

  sendSettings(): void {
    this.ifRunning(({ client }) => configure(client));
  }

  async stop(): Promise<void> {
    const connection = this.connection;
    this.connection = undefined;
    await connection?.then(({ client }) => client.dispose()).catch(() => {});
  }

  private async connect(): Promise<Connection> {
    const command = await findExecutable();
    const connection = this.connection;
    const client = new LanguageClient(
      "sumd",
      { command, args: ["lsp"], options: { cwd: homedir() } },
      {
        initializationOptions: { diagnostics: false },
        outputChannel: (this.log ??= vscode.window.createOutputChannel("sumd", { log: true })),
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        middleware: { workspace: { configuration: () => [settings()] } },
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            this.forget(connection);
            return { action: CloseAction.DoNotRestart, handled: true };
          },
        },
      },
    );
    await client.start();
    await configure(client);
    return { client, documents: new Set() };
  }

  private forget(connection?: Promise<Connection>): void {
    if (this.connection === connection) this.connection = undefined;
  }

  /** A server that has gone needs no news. */
  private ifRunning(tell: (connection: Connection) => Promise<void>): void {
    this.connection?.then(tell).catch(() => {});
  }
}

export function identify(document: vscode.TextDocument): { uri: string } {
  return { uri: document.uri.toString() };
}

function configure(client: LanguageClient): Promise<void> {
  return client.sendNotification("workspace/didChangeConfiguration", { settings: { sumd: settings() } });
}

function settings(): object {
  const all = vscode.workspace.getConfiguration("sumd");
  return Object.fromEntries(["sentences", "words", "ratio", "model", "hover"].map((name) => [name, all.get(name)]));
}
