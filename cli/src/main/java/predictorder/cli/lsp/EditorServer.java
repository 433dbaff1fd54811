package predictorder.cli.lsp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.google.gson.JsonObject;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.cli.arguments.FullCommandLine;
import predictorder.cli.editor.EditorSettings;
import predictorder.grammar.json.JsonTrees;

/** The life of a session with one editor, and its settings. */
public final class EditorServer implements LanguageServer, WorkspaceService {
    static final String NAME = "predict-order";

    private final EditorSettings settings;
    private final CompletableFuture<LanguageClient> client = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final OpenDocuments documents;
    private volatile boolean shutDown;
    private boolean refreshesHints;
    private boolean watchesFiles;

    private EditorServer(Options defaults, ExecutorService workers) {
        this.settings = new EditorSettings(defaults);
        this.documents = new OpenDocuments(
                defaults, workers, found -> client.join().publishDiagnostics(found), this::refreshHints);
    }

    /** Serves until the editor says exit or goes away. True if it asked for a shutdown first, as it should. */
    public static boolean serve(Options defaults, InputStream in, OutputStream out) {
        ExecutorService workers = Executors.newFixedThreadPool(2, Analyzer::newThread);
        ExecutorService messages = Executors.newSingleThreadExecutor();
        try {
            EditorServer server = new EditorServer(defaults, workers);
            Connection connection = new Connection(server, in, out);
            server.client.complete(connection.client());
            messages.execute(() -> {
                try {
                    connection.listen();
                } finally {
                    server.exit();
                }
            });
            return server.ended.join();
        } finally {
            workers.shutdownNow();
            messages.shutdownNow();
        }
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        Optional<WorkspaceClientCapabilities> workspace =
                Optional.ofNullable(params.getCapabilities()).map(capabilities -> capabilities.getWorkspace());
        refreshesHints = workspace
                .map(WorkspaceClientCapabilities::getInlayHint)
                .map(hints -> hints.getRefreshSupport())
                .orElse(false);
        watchesFiles = workspace
                .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
                .map(watching -> watching.getDynamicRegistration())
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

    /** Any file may come to be imported, and a folder that is moved or deleted is reported under its own name. */
    @Override
    public void initialized(InitializedParams params) {
        if (watchesFiles) {
            var everything = new DidChangeWatchedFilesRegistrationOptions(
                    List.of(new FileSystemWatcher(Either.forLeft("**/*"))));
            Registration watch = new Registration(NAME, "workspace/didChangeWatchedFiles", everything);
            var unused = client.join().registerCapability(new RegistrationParams(List.of(watch)));
        }
    }

    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {
        configure(params.getSettings());
    }

    private void refreshHints() {
        if (refreshesHints) {
            var unused = client.join().refreshInlayHints();
        }
    }

    private void configure(@Nullable Object given) {
        if (!(given instanceof JsonObject all)) {
            return;
        }
        try {
            for (String problem : settings.update(JsonTrees.read(all.toString()))) {
                client.join().showMessage(new MessageParams(MessageType.Warning, problem));
            }
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        documents.use(settings.options());
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        documents.filesChanged(
                params.getChanges().stream().map(FileEvent::getUri).toList());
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
