package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import predictorder.analyzer.Orders;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Prediction;

class ApiCatalogTest {
    private static Prediction predict(String program, int major) {
        return Orders.predict(program, Orders.NODE.withRuntime(JsRuntime.node(major)));
    }

    @Test
    void aModuleHasExactlyTheListedMembersOnEachMajor() {
        List<String> modules = List.of(
                "assert",
                "async_hooks",
                "buffer",
                "events",
                "module",
                "os",
                "path",
                "perf_hooks",
                "process",
                "querystring",
                "readline",
                "string_decoder",
                "timers",
                "url",
                "util");
        for (int major : List.of(10, 15, 22, 26)) {
            for (String module : modules) {
                ApiCatalog catalog = ApiCatalog.of(module);
                Set<String> anyMajor = new TreeSet<>(catalog.names(JsRuntime.node(JsRuntime.OLDEST_NODE)));
                anyMajor.addAll(catalog.names(JsRuntime.node(major)));
                anyMajor.addAll(catalog.names(JsRuntime.NODE));
                String program =
                        "const exported = require('" + module + "'); for (const name of '" + String.join(" ", anyMajor)
                                + "'.split(' ')) if ({}.hasOwnProperty.call(exported, name)) console.log(name)";
                String expected = String.join(" ", new TreeSet<>(catalog.names(JsRuntime.node(major))));
                Prediction prediction = predict(program, major);
                assertEquals(
                        Set.of(expected), Orders.of(prediction), module + " on " + major + prediction.diagnostics());
            }
        }
    }

    @Test
    void aFunctionWithoutAModelIsNamedWhenItIsCalledAndNotBefore() {
        Prediction prediction =
                predict("const { createHook } = require('async_hooks');\nconsole.log('before');\ncreateHook({});", 24);
        assertEquals(Set.of("before"), Orders.of(prediction));
        assertEquals(Ending.UNSUPPORTED, prediction.orders().get(0).end());
        Diagnostic gap = prediction.diagnostics().get(0);
        assertTrue(gap.message().contains("async_hooks.createHook"));
        assertEquals(3, Objects.requireNonNull(gap.at()).line());
    }

    @Test
    void aModuleThatIsTooNewIsNotFound() {
        String program = "try { require('timers/promises'); console.log('found'); } catch (e) { console.log(e.code); }";
        assertEquals(Set.of("MODULE_NOT_FOUND"), Orders.of(predict(program, 14)));
        assertEquals(Set.of("found"), Orders.of(predict(program, 15)));
    }
}
