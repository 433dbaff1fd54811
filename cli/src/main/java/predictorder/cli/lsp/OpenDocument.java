package predictorder.cli.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.TextDocumentItem;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;

/** One buffer and its latest analysis. An edit cancels the analysis before it, and requests wait for the new one. */
final class OpenDocument {
    private final String uri;
    private final String name;
    private final @Nullable Path path;
    private final Consumer<PublishDiagnosticsParams> publisher;
    private String text;
    private @Nullable Integer version;
    private int generation;
    private Future<?> analysis = CompletableFuture.completedFuture(null);
    private CompletableFuture<BufferAnnotations> annotations = new CompletableFuture<>();
    private volatile boolean readsOtherFiles;

    OpenDocument(TextDocumentItem item, Consumer<PublishDiagnosticsParams> publisher) {
        this.uri = item.getUri();
        this.path = pathOf(uri);
        this.publisher = publisher;
        this.text = item.getText();
        this.version = item.getVersion();
        String known = path == null ? "untitled" : path.toString();
        name = "html".equals(item.getLanguageId()) && !known.endsWith(".html") ? known + ".html" : known;
    }

    /** Null for an untitled buffer, and for any other that is not a local file. */
    private static @Nullable Path pathOf(String uri) {
        try {
            return uri.startsWith("file:") ? Path.of(URI.create(uri)) : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    synchronized void edit(String newText, @Nullable Integer newVersion) {
        generation++;
        text = newText;
        version = newVersion;
    }

    synchronized void analyze(Options options, ExecutorService workers) {
        int wanted = cancel();
        if (annotations.isDone()) {
            annotations = new CompletableFuture<>();
        }
        Source source = new Source(name, text, path);
        analysis = workers.submit(() -> finish(wanted, annotate(source, options)));
    }

    synchronized void close() {
        version = null;
        finish(cancel(), BufferAnnotations.NONE);
    }

    synchronized CompletableFuture<BufferAnnotations> annotations() {
        return annotations;
    }

    boolean readsOtherFiles() {
        return readsOtherFiles;
    }

    /** Returns the generation that the next result must belong to. */
    private int cancel() {
        analysis.cancel(true);
        return ++generation;
    }

    private BufferAnnotations annotate(Source source, Options options) {
        try {
            EditorReport report = Analyzer.forEditor(source, options);
            readsOtherFiles = report.prediction().sources().size() > 1;
            return BufferAnnotations.of(report, Wording.of(options.language()));
        } catch (CancellationException e) {
            return BufferAnnotations.NONE;
        } catch (RuntimeException | VirtualMachineError | AssertionError e) {
            // Requests still get their answer. Editors keep standard error as the server's log.
            System.err.println(Wording.of(options.language()).text("cli.internal-error", name, e.toString()));
            return BufferAnnotations.NONE;
        }
    }

    private synchronized void finish(int resultGeneration, BufferAnnotations result) {
        if (resultGeneration == generation) {
            publisher.accept(new PublishDiagnosticsParams(uri, result.diagnostics(), version));
            annotations.complete(result);
        }
    }
}
