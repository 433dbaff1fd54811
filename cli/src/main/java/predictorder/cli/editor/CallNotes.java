package predictorder.cli.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import predictorder.analyzer.explain.editor.EditorReport;
import predictorder.analyzer.report.Certainty;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Step;
import predictorder.analyzer.report.Wording;
import predictorder.cli.terminal.SafeText;

/** Works out, for each printing call of a buffer, where its text lands in the output and why. */
final class CallNotes {
    private static final int MOST_POSITIONS = 3;
    private static final int MOST_OTHER_ORDERS = 3;
    private static final int WIDEST_QUOTE = 60;

    private final Prediction prediction;
    private final Wording wording;

    /** For each order, the first few indexes in its output of each call. */
    private final List<Map<Place, List<Integer>>> positions;

    CallNotes(EditorReport report, Wording wording) {
        this.prediction = report.prediction();
        this.wording = wording;
        this.positions = IntStream.range(0, prediction.orders().size())
                .mapToObj(i -> positionsIn(
                        prediction.orders().get(i), report.reliableEntries().get(i), prediction.file()))
                .toList();
    }

    private static Map<Place, List<Integer>> positionsIn(Order order, int reliable, String file) {
        Map<Place, List<Integer>> positions = new HashMap<>();
        for (int i = 0; i < Math.min(reliable, order.output().size()); i++) {
            Place at = order.output().get(i).at();
            if (at != null && at.file().equals(file)) {
                List<Integer> ofCall = positions.computeIfAbsent(at.withoutPackage(), call -> new ArrayList<>());
                if (ofCall.size() <= MOST_POSITIONS) {
                    ofCall.add(i);
                }
            }
        }
        return positions;
    }

    /** In source order. */
    List<CallNote> list(List<EditorReport.SilentCall> silentCalls, boolean wholeProgram) {
        Map<Place, CallNote> notes =
                new TreeMap<>(Comparator.comparingInt(Place::line).thenComparingInt(Place::column));
        for (int order = 0; order < positions.size(); order++) {
            int firstToPrint = order;
            positions
                    .get(order)
                    .keySet()
                    .forEach(call -> notes.computeIfAbsent(call, at -> note(at, firstToPrint, wholeProgram)));
        }
        for (EditorReport.SilentCall call : silentCalls) {
            String explanation = wording.text("lsp.never-because", SafeText.of(call.reason()));
            notes.putIfAbsent(call.at(), new CallNote(call.at(), wording.text("lsp.never"), explanation));
        }
        return List.copyOf(notes.values());
    }

    private CallNote note(Place call, int orderIndex, boolean wholeProgram) {
        List<Integer> own = positionsOf(call, orderIndex);
        List<Integer> differing = IntStream.range(0, positions.size())
                .filter(other -> !positionsOf(call, other).equals(own))
                .boxed()
                .toList();
        String label = numbers(own);
        Certainty certainty = prediction.certainty();
        if (!differing.isEmpty() && !certainty.restsOnGuess()) {
            label = wording.text(certainty.race() ? "lsp.races" : "lsp.varies", label);
        } else if (!certainty.coversWholeProgram() || !wholeProgram) {
            label = wording.text("lsp.unproven", label);
        }

        Order order = prediction.orders().get(orderIndex);
        OutputEntry entry = order.output().get(own.get(0));
        List<String> lines = new ArrayList<>();
        lines.add(wording.text(
                "lsp.prints",
                SafeText.of(entry.text(), WIDEST_QUOTE),
                numbers(own),
                prediction.runtime().title()));
        if (certainty.restsOnGuess()) {
            lines.add(wording.text(
                    "lsp.guessed", SafeText.of(certainty.guesses().get(0).text())));
        }
        lines.addAll(reasons(order, entry));
        if (orderIndex > 0) {
            lines.add(inOrder(call, orderIndex));
        }
        differing.stream()
                .filter(other ->
                        !certainty.restsOnGuess() || !positionsOf(call, other).isEmpty())
                .limit(MOST_OTHER_ORDERS)
                .forEach(other -> lines.add(inOrder(call, other)));
        return new CallNote(call, label, String.join("\n\n", lines));
    }

    /** How the job that prints was queued, and why it runs when it does. */
    private List<String> reasons(Order order, OutputEntry entry) {
        List<Step> trace = order.trace();
        int start = entry.step() < 0 ? -1 : trace.get(entry.step()).cause();
        if (start < 0) {
            return List.of(wording.text("lsp.from-queue", Phrase.of("queue." + entry.queue())));
        }
        List<String> reasons = new ArrayList<>();
        int queued = trace.get(start).cause();
        if (queued >= 0) {
            Place at = trace.get(queued).at();
            String reason = SafeText.of(trace.get(queued).reason());
            reasons.add(
                    at == null
                            ? wording.text("lsp.queued", reason)
                            : wording.text("lsp.queued-at", reason, at.withoutPackage()));
        }
        reasons.add(wording.text("lsp.runs", SafeText.of(trace.get(start).reason())));
        return reasons;
    }

    private String inOrder(Place call, int orderIndex) {
        List<Integer> there = positionsOf(call, orderIndex);
        String position = there.isEmpty() ? wording.text("lsp.absent") : numbers(there);
        List<Condition> when = prediction.orders().get(orderIndex).when();
        String line = wording.text("lsp.in-order", orderIndex + 1, position);
        return when.isEmpty()
                ? line
                : wording.text(
                        "lsp.with-condition", line, SafeText.of(when.get(0).text()));
    }

    private List<Integer> positionsOf(Place call, int orderIndex) {
        return positions.get(orderIndex).getOrDefault(call, List.of());
    }

    private static String numbers(List<Integer> indexes) {
        String shown = indexes.stream()
                .limit(MOST_POSITIONS)
                .map(index -> "#" + (index + 1))
                .collect(Collectors.joining(" "));
        return indexes.size() > MOST_POSITIONS ? shown + " …" : shown;
    }
}
