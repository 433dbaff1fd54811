package predictorder.cli.lsp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.services.TextDocumentService;
import predictorder.analyzer.explain.editor.EditorSession;
import predictorder.analyzer.report.Options;
import predictorder.cli.editor.BufferAnnotations;

/** The open buffers. Only the thread that reads messages calls this. */
final class OpenDocuments implements TextDocumentService {
    private final Map<String, OpenDocument> open = new HashMap<>();
    private final EditorSession session = new EditorSession();
    private final ExecutorService workers;
    private final Consumer<PublishDiagnosticsParams> publisher;
    private final Runnable refreshHints;
    private Options options;

    OpenDocuments(
            Options options,
            ExecutorService workers,
            Consumer<PublishDiagnosticsParams> publisher,
            Runnable refreshHints) {
        this.refreshHints = refreshHints;
        this.options = options;
        this.workers = workers;
        this.publisher = publisher;
    }

    void use(Options changed) {
        options = changed;
        open.values().forEach(document -> document.analyze(options, workers));
        if (!open.isEmpty()) {
            refreshHints.run();
        }
    }

    /** Imports are read from disk, so a change there can change the prediction for any buffer. */
    void filesChanged(List<String> uris) {
        List<Path> touched =
                uris.stream().map(OpenDocument::pathOf).filter(Objects::nonNull).toList();
        boolean anyStale = false;
        for (OpenDocument document : open.values()) {
            anyStale |= document.catchUp(touched);
        }
        if (anyStale) {
            refreshHints.run();
        }
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        OpenDocument document = new OpenDocument(params.getTextDocument(), session, publisher);
        OpenDocument replaced = open.put(params.getTextDocument().getUri(), document);
        if (replaced != null) {
            replaced.close();
        }
        document.analyze(options, workers);
    }

    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        OpenDocument document = open.get(params.getTextDocument().getUri());
        if (document != null) {
            params.getContentChanges()
                    .forEach(change -> document.edit(
                            change.getText(), params.getTextDocument().getVersion()));
            document.analyze(options, workers);
        }
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        filesChanged(List.of(params.getTextDocument().getUri()));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        OpenDocument document = open.remove(params.getTextDocument().getUri());
        if (document != null) {
            document.close();
        }
    }

    @Override
    public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
        return annotations(params.getTextDocument())
                .thenApply(found -> ProtocolForms.hintsIn(found, params.getRange()));
    }

    @Override
    public CompletableFuture<Hover> hover(HoverParams params) {
        return annotations(params.getTextDocument())
                .thenApply(found -> ProtocolForms.hoverAt(found, params.getPosition()));
    }

    private CompletableFuture<BufferAnnotations> annotations(TextDocumentIdentifier id) {
        OpenDocument document = open.get(id.getUri());
        if (document == null) {
            return CompletableFuture.completedFuture(BufferAnnotations.NONE);
        }
        // Not every editor watches files, and none watches outside its workspace.
        if (document.catchUp(List.of())) {
            refreshHints.run();
        }
        return document.annotations();
    }
}
