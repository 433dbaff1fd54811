package predictorder.cli.lsp;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;
import predictorder.cli.arguments.CommandArguments;
import predictorder.cli.arguments.FullCommandLine;

/** The life of a session with one editor, and its settings. */
public final class EditorServer implements LanguageServer, WorkspaceService {
    static final String NAME = "predict-order";
    private static final String SETTINGS_SECTION = "predictOrder";

    private final Options defaults;
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final OpenDocuments documents;
    private volatile boolean shutDown;
    private boolean refreshesHints;

    private EditorServer(Options defaults, ExecutorService workers) {
        this.defaults = defaults;
        this.documents =
                new OpenDocuments(defaults, workers, found -> client.join().publishDiagnostics(found));
    }

    /** Serves until the editor says exit or goes away. True if it asked for a shutdown first, as it should. */
    public static boolean serve(Options defaults, InputStream in, OutputStream out) {
        ExecutorService workers = Executors.newFixedThreadPool(2, Analyzer::newThread);
        ExecutorService messages = Executors.newCachedThreadPool();
        try {
            EditorServer server = new EditorServer(defaults, workers);
            var launcher = LSPLauncher.createServerLauncher(server, in, out, messages, null);
            server.client.complete(launcher.getRemoteProxy());
            Future<Void> listening = launcher.startListening();
            messages.execute(() -> server.exitAfter(listening));
            return server.ended.join();
        } finally {
            workers.shutdownNow();
            messages.shutdownNow();
        }
    }

    private void exitAfter(Future<Void> listening) {
        try {
            listening.get();
            exit();
        } catch (InterruptedException | ExecutionException e) {
            ended.complete(false);
        }
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        refreshesHints = Optional.ofNullable(params.getCapabilities())
                .map(capabilities -> capabilities.getWorkspace())
                .map(WorkspaceClientCapabilities::getInlayHint)
                .map(hints -> hints.getRefreshSupport())
                .orElse(false);
        configure(params.getInitializationOptions());

        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setHoverProvider(true);
        capabilities.setInlayHintProvider(true);
        return CompletableFuture.completedFuture(
                new InitializeResult(capabilities, new ServerInfo(NAME, FullCommandLine.version())));
    }

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        configure(params.getSettings());
        if (refreshesHints) {
            var unused = client.join().refreshInlayHints();
        }
    }

    /** Editors differ in whether they wrap settings in their section. One that is not mentioned stays as it is. */
    private void configure(@Nullable Object given) {
        if (!(given instanceof JsonObject all)) {
            return;
        }
        JsonObject settings = all.get(SETTINGS_SECTION) instanceof JsonObject section ? section : all;
        Options options = documents.options();
        String language = text(settings.get("lang"));
        if (language != null) {
            options = options.withLanguage(
                    isAuto(language) ? defaults.language() : CommandArguments.languageOf(language));
        }
        String name = text(settings.get("runtime"));
        if (name != null) {
            Optional<JsRuntime> runtime = JsRuntime.parse(name);
            if (runtime.isEmpty() && !isAuto(name)) {
                Phrase known = Phrase.of("cli.runtimes", JsRuntime.OLDEST_NODE, JsRuntime.NEWEST_NODE);
                String problem = Wording.of(options.language())
                        .text("cli.bad-value", SETTINGS_SECTION + ".runtime", name, known);
                client.join().showMessage(new MessageParams(MessageType.Warning, problem));
            }
            options = options.withRuntime(runtime.orElse(defaults.runtime()));
        }
        documents.use(options);
    }

    private static boolean isAuto(String value) {
        return value.isEmpty() || value.equals("auto");
    }

    private static @Nullable String text(@Nullable JsonElement value) {
        return value instanceof JsonPrimitive primitive ? primitive.getAsString() : null;
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        documents.analyzeAll();
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        shutDown = true;
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        ended.complete(shutDown);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return this;
    }
}
