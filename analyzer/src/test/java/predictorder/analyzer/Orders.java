package predictorder.analyzer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Order;
import predictorder.analyzer.report.OutputEntry;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Source;

/** Predicts small programs for tests, and spells each order as its lines of standard output with spaces between. */
public final class Orders {
    public static final Options NODE = Options.DEFAULTS
            .withRuntime(JsRuntime.node(24))
            .withTracedOrder(Options.TRACE_NONE)
            .withBudget(500, Options.DEFAULTS.maxSteps());

    private Orders() {}

    public static Prediction predict(String program) {
        return predict(program, NODE);
    }

    public static Prediction predict(String program, Options options) {
        return Analyzer.predict(Source.of("program.js", program), options);
    }

    public static String spell(Order order) {
        return order.output().stream()
                .filter(entry -> entry.stream() == predictorder.analyzer.report.Stream.STDOUT)
                .map(OutputEntry::text)
                .collect(Collectors.joining(" "));
    }

    public static Set<String> of(Prediction prediction) {
        return prediction.orders().stream().map(Orders::spell).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The exact set, with the textbook order first: a missing or extra order fails. */
    public static Prediction assertOrders(String program, String... expected) {
        Prediction prediction = predict(program);
        assertEquals(
                new TreeSet<>(List.of(expected)),
                of(prediction),
                prediction.diagnostics().toString());
        assertEquals(expected[0], spell(prediction.orders().get(0)));
        assertTrue(prediction.allOrdersListed());
        return prediction;
    }
}
