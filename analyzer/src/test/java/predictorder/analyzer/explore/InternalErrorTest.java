package predictorder.analyzer.explore;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.explain.Predictor;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.run.Choices;
import predictorder.analyzer.run.Guesses;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;

class InternalErrorTest {
    private final IllegalStateException bug = new IllegalStateException("broken");
    private final Analysis analysis =
            new Analysis(new Sources(Source.of("a.js", "console.log('a')"), Orders.NODE), Orders.NODE, JsRuntime.NODE);

    @Test
    void aBugInARunFailsTheTestThatMeetsIt() {
        Steering broken = new Steering() {
            @Override
            public boolean mayLeadTo(List<Printed> outputSoFar) {
                throw bug;
            }

            @Override
            public boolean accepts(Outcome outcome) {
                return true;
            }
        };
        assertSame(
                bug,
                assertThrows(AssertionError.class, () -> analysis.seek(broken)).getCause());
    }

    @Test
    void usersGetTheOutputSoFarAndADiagnosticOfItsOwn() {
        Stop stop = Stop.internalError(bug);
        List<Printed> output = analysis.replay(Choices.TEXTBOOK).output();
        Outcome stopped = new Outcome(
                Choices.TEXTBOOK,
                stop.ending(),
                null,
                stop.reason(),
                null,
                output,
                List.of(),
                List.of(),
                new Guesses(),
                null,
                List.of(),
                List.of(),
                List.of());
        Prediction prediction =
                Predictor.writeUp(analysis, new Exploration(List.of(stopped), new Coverage().cutShort()));
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
        assertEquals(Set.of("a"), Orders.of(prediction));
        assertEquals("internal-error", prediction.diagnostics().get(0).code());
        assertTrue(prediction.diagnostics().get(0).message().contains("broken"));
    }
}
