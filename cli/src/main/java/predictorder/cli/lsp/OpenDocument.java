package predictorder.cli.lsp;

import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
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
import predictorder.analyzer.explain.editor.EditorSession;
import predictorder.analyzer.loop.ConsultedFiles;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Wording;
import predictorder.cli.editor.BufferAnnotations;
import predictorder.cli.editor.BufferKind;

/** One buffer and its latest analysis. An edit cancels the analysis before it, and requests wait for the new one. */
final class OpenDocument {
    private final String uri;
    private final BufferKind kind;
    private final EditorSession session;
    private final Consumer<PublishDiagnosticsParams> publisher;
    private String text;
    private @Nullable Integer version;
    private int generation;
    private Future<?> analysis = CompletableFuture.completedFuture(null);
    private CompletableFuture<BufferAnnotations> annotations = new CompletableFuture<>();
    private Runnable again = () -> {};
    private ConsultedFiles consulted = new ConsultedFiles();

    /** Files that were reported changed during the analysis, which may have read them before that. */
    private final Set<Path> touchedMeanwhile = new HashSet<>();

    OpenDocument(TextDocumentItem item, EditorSession session, Consumer<PublishDiagnosticsParams> publisher) {
        this.uri = item.getUri();
        this.kind = BufferKind.of(pathOf(uri), String.valueOf(item.getLanguageId()));
        this.session = session;
        this.publisher = publisher;
        this.text = item.getText();
        this.version = item.getVersion();
    }

    /** Null for an untitled buffer, and for any other that is not a local file. */
    static @Nullable Path pathOf(String uri) {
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
        Source source = kind.holding(text);
        touchedMeanwhile.clear();
        again = () -> analyze(options, workers);
        analysis = workers.submit(() -> annotate(wanted, source, options));
    }

    /**
     * Analyzes again if the disk is not as the last analysis found it, and tells whether it does. The files that the
     * editor names count as changed in any case, since a file's time can be too coarse to show a change.
     */
    synchronized boolean catchUp(Collection<Path> touched) {
        if (!annotations.isDone()) {
            touchedMeanwhile.addAll(touched);
            return false;
        }
        return restartIfStale(touched);
    }

    private boolean restartIfStale(Collection<Path> touched) {
        boolean stale = touched.stream().anyMatch(consulted::includes) || consulted.haveChanged();
        if (stale) {
            // That analysis is over, and may be the caller, which a cancellation would interrupt.
            analysis = CompletableFuture.completedFuture(null);
            again.run();
        }
        return stale;
    }

    synchronized void close() {
        version = null;
        cancel();
        publish(BufferAnnotations.NONE);
    }

    synchronized CompletableFuture<BufferAnnotations> annotations() {
        return annotations;
    }

    /** Returns the generation that the next result must belong to. */
    private int cancel() {
        analysis.cancel(true);
        return ++generation;
    }

    private void annotate(int wanted, Source source, Options options) {
        try {
            EditorReport report = Analyzer.forEditor(source, options, session);
            finish(wanted, BufferAnnotations.of(report, Wording.of(options.language())), report.consulted());
        } catch (CancellationException e) {
            finish(wanted, BufferAnnotations.NONE, new ConsultedFiles());
        } catch (RuntimeException | VirtualMachineError | AssertionError e) {
            // Requests still get their answer. Editors keep standard error as the server's log.
            System.err.println(Wording.of(options.language()).text("cli.internal-error", kind.name(), e.toString()));
            finish(wanted, BufferAnnotations.NONE, new ConsultedFiles());
        }
    }

    private synchronized void finish(int resultGeneration, BufferAnnotations result, ConsultedFiles resultRestsOn) {
        if (resultGeneration == generation) {
            consulted = resultRestsOn;
            if (touchedMeanwhile.isEmpty() || !restartIfStale(touchedMeanwhile)) {
                publish(result);
            }
        }
    }

    private void publish(BufferAnnotations result) {
        publisher.accept(new PublishDiagnosticsParams(uri, ProtocolForms.diagnostics(result, uri), version));
        annotations.complete(result);
    }
}
