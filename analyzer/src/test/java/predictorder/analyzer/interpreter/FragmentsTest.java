package predictorder.analyzer.interpreter;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Launch;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;

/** The language's constructs on names that are only assumed to be defined. */
class FragmentsTest {
    private static void assertPrints(String program, String expected) {
        Options defaults = Orders.NODE;
        Options assuming = new Options(
                defaults.runtime(),
                null,
                Options.TRACE_NONE,
                false,
                Language.EN,
                defaults.maxOrders(),
                defaults.maxSteps(),
                1,
                List.of(),
                true,
                null,
                Launch.UNKNOWN);
        Prediction prediction = Orders.predict(program, assuming);
        assertEquals(Set.of(expected), Orders.of(prediction));
        assertEquals(Ending.FINISHED, prediction.orders().get(0).end());
    }

    @Test
    void patternsTakeAnUnknownValueApart() {
        assertPrints("const [first] = list; const {a, ...others} = table; console.log(first, a)", "‹list.0› ‹table.a›");
    }

    @Test
    void aClassMayExtendAnUnknownOne() {
        assertPrints("""
                class View extends Component {
                  constructor() { super(); this.own = 'own'; }
                  show() { console.log(this.own, this.props); }
                }
                new View().show();""", "own ‹Component.props›");
    }

    @Test
    void typeofStillTellsThatANameIsNotDeclared() {
        assertPrints("console.log(typeof missing)", "undefined");
    }
}
