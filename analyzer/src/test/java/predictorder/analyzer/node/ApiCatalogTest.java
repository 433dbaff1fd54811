package predictorder.analyzer.node;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import predictorder.analyzer.Orders;
import predictorder.analyzer.differential.RealNode;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.report.Diagnostic;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Prediction;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.report.Source;
import predictorder.analyzer.testdata.Observed;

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

    @Test
    void theListsHaveEveryMemberOfAnInstalledNode(@TempDir Path folder) {
        Optional<RealNode> installed = RealNode.find();
        assumeTrue(installed.isPresent(), "no Node is installed");
        JsRuntime runtime = installed.get().runtime();
        String release = installed
                .get()
                .run(Source.of("release.js", "console.log(process.versions.node)"), folder)
                .lines()
                .get(0);
        assumeTrue(release.equals(CoreChange.releaseOf(runtime)), "the lists are those of another release");
        Observed real = installed.get().run(Source.of("list.js", Resources.text("/node/list-members.js")), folder);
        assertEquals(0, real.exit());
        List<String> missing = new ArrayList<>();
        for (String line : real.lines()) {
            List<String> words = List.of(line.replace("()", "").split(" ", 0));
            for (String member : words.subList(1, words.size())) {
                if (!isListed(words.get(0), member, runtime)) {
                    missing.add(words.get(0) + " " + member);
                }
            }
        }
        assertEquals(List.of(), missing);
    }

    private static boolean isListed(String owner, String member, JsRuntime runtime) {
        return owner.startsWith("[")
                ? ClassCatalog.of(owner.substring(1, owner.length() - 1), runtime)
                        .has(member.replace(".", ""))
                : ApiCatalog.of(owner).has(member, runtime);
    }

    @Test
    void aFieldWithoutAModelIsNeverMissing() {
        String timer = "const timer = setTimeout(() => {});";
        assertEquals(Set.of("true"), Orders.of(predict(timer + "console.log('_idleStart' in timer)", 24)));
        for (String use : List.of(
                "timer._idleStart",
                "Object.keys(timer)",
                "JSON.stringify({ timer })",
                "({ ...timer })",
                "for (const key in timer);",
                "timer.hasOwnProperty('_idleStart')")) {
            assertEquals(
                    Ending.UNSUPPORTED, predict(timer + use, 24).orders().get(0).end(), use);
        }
    }

    @Test
    void writingAFieldWithoutAModelMakesTheAnswerPartial() {
        Prediction prediction =
                predict("const t = setTimeout(() => {}); t._idleStart = 5; console.log(t._idleStart)", 24);
        assertEquals(Set.of("5"), Orders.of(prediction));
        assertEquals(Prediction.Verdict.INCOMPLETE, prediction.verdict());
    }
}
