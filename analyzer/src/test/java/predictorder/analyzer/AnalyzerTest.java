package predictorder.analyzer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Place;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.report.Step;

class AnalyzerTest {
    /** The example of docs/java.md. */
    @Test
    void worksAsALibrary() {
        Source source = Source.of("quiz.js", "setTimeout(() => console.log('b')); console.log('a');");
        Prediction prediction = Analyzer.predict(source, Options.DEFAULTS.withRuntime(JsRuntime.CHROME));
        List<String> lines = prediction.orders().get(0).output().stream()
                .map(OutputEntry::text)
                .toList();
        assertEquals(List.of("a", "b"), lines);
    }

    @Test
    void picksTheBrowserOnlyForCodeThatNeedsIt() {
        assertEquals(
                JsRuntime.NODE,
                Orders.predict("console.log(1)", Options.DEFAULTS).runtime());
        assertEquals(
                JsRuntime.CHROME, Orders.predict("alert(1)", Options.DEFAULTS).runtime());
        assertEquals(
                JsRuntime.NODE,
                Orders.predict("const alert = console.log; alert(1)", Options.DEFAULTS)
                        .runtime());
        assertEquals(
                JsRuntime.NODE,
                Orders.predict("process.nextTick(() => window)", Options.DEFAULTS)
                        .runtime());
    }

    @Test
    void aSyntaxErrorHasItsPlace() {
        Prediction prediction = Orders.predict("console.log(1);\nlet x = ;");
        assertEquals(Prediction.Verdict.REJECTED, prediction.verdict());
        assertEquals(
                new Place("program.js", 2, 9, 2, 10),
                prediction.diagnostics().get(0).at());
    }

    @Test
    void anApiWithoutAModelIsNamedWithItsLine() {
        Prediction prediction = Orders.predict("console.log('before');\nWebAssembly.compile();\nconsole.log('after');");
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertEquals(Set.of("before"), Orders.of(prediction));
        assertTrue(prediction.diagnostics().get(0).message().contains("WebAssembly"));
        assertEquals(2, prediction.diagnostics().get(0).at().line());
    }

    @Test
    void theTraceLeadsFromEachLineBackToTheStepThatQueuedItsJob() {
        Order order = Orders.predict("Promise.resolve()\n  .then(() => console.log('a'));", Options.DEFAULTS)
                .orders()
                .get(0);
        Step print = order.trace().get(order.output().get(0).step());
        Step start = order.trace().get(print.cause());
        Step queued = order.trace().get(start.cause());
        assertEquals(
                List.of(Step.Kind.PRINT, Step.Kind.RUN, Step.Kind.QUEUE),
                List.of(print.kind(), start.kind(), queued.kind()));
        assertEquals(queued.added().id(), start.removed());
    }
}
