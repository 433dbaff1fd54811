package predictorder.analyzer.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.Orders;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Predicts scripts and pages on a browser. A text that starts with a tag is a page. */
final class Pages {
    static final Options CHROME = Orders.NODE.withRuntime(JsRuntime.CHROME);
    static final Options FIREFOX = Orders.NODE.withRuntime(JsRuntime.FIREFOX);

    private Pages() {}

    static Prediction predict(String program, Options options) {
        return Analyzer.predict(Source.of(program.startsWith("<") ? "page.html" : "script.js", program), options);
    }

    /** The exact set on Chrome, with the textbook order first. */
    static Prediction assertOrders(String program, String... expected) {
        return assertOrders(CHROME, program, expected);
    }

    static Prediction assertOrders(Options options, String program, String... expected) {
        Prediction prediction = predict(program, options);
        assertEquals(
                Set.of(expected),
                Orders.of(prediction),
                prediction.diagnostics().toString());
        assertEquals(expected[0], Orders.spell(prediction.orders().get(0)));
        assertTrue(prediction.allOrdersListed());
        return prediction;
    }

    /** The prediction stops, with a message that has these words. */
    static void assertStops(String program, String words) {
        Prediction prediction = predict(program, CHROME);
        assertEquals(Ending.UNSUPPORTED, prediction.orders().get(0).end());
        assertMentions(prediction.diagnostics(), words);
    }

    static void assertMentions(List<?> remarks, String words) {
        assertTrue(remarks.toString().contains(words), remarks.toString());
    }
}
