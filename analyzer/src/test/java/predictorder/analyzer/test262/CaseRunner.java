package predictorder.analyzer.test262;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import predictorder.analyzer.interpreter.compile.Script;
import predictorder.analyzer.interpreter.module.ModuleRecord;
import predictorder.analyzer.report.Language;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Wording;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.grammar.syntax.Goal;

/** Runs test262 cases, each in a fresh realm, on one thread. */
final class CaseRunner {
    private final Path harnessFolder;
    private final Map<String, Script> harness = new HashMap<>();

    CaseRunner(Path checkout) {
        harnessFolder = checkout.resolve("harness");
    }

    /** Why the case fails, or nothing if it passes. */
    Optional<String> failureOf(Case test) {
        for (String text : test.variants()) {
            try {
                String failure = run(test, text);
                if (!failure.isEmpty()) {
                    return Optional.of(failure);
                }
            } catch (Stop stop) {
                Phrase reason = stop.reason();
                return Optional.of(
                        reason == null ? "stopped" : Wording.of(Language.EN).text(reason));
            } catch (ValueNeeded needed) {
                return Optional.of("needs the value of " + needed.unknown().what());
            } catch (RuntimeException | StackOverflowError e) {
                return Optional.of(
                        e + " at " + Arrays.stream(e.getStackTrace()).limit(3).toList());
            }
        }
        return Optional.empty();
    }

    private String run(Case test, String text) {
        BareHost host = new BareHost();
        String phase = "harness";
        try {
            for (String name : test.harness()) {
                harness.computeIfAbsent(name, this::compileHarness).run(host.realm);
            }
            phase = "parse";
            if (test.is("module")) {
                ModuleRecord module = host.module(test.file(), null);
                phase = "resolution";
                module.link();
                phase = "runtime";
                JsPromise evaluation = module.evaluate();
                host.runMicrotasks();
                if (evaluation.state() == JsPromise.State.REJECTED) {
                    throw new Thrown(evaluation.result());
                }
            } else {
                Script script = BareHost.compile(test.file().toString(), text, Goal.SCRIPT);
                phase = "runtime";
                script.run(host.realm);
                host.runMicrotasks();
            }
        } catch (Thrown thrown) {
            Value error = thrown.value(host.realm);
            String type = error instanceof JsObject object ? object.constructorName() : error.typeOf();
            if (phase.equals(test.errorPhase()) && type.equals(test.errorType())) {
                return "";
            }
            return phase + ": " + type + " "
                    + (error instanceof JsObject object ? object.get("message") : error).describe();
        }
        if (!test.errorType().isEmpty()) {
            return "no " + test.errorType() + " in phase " + test.errorPhase();
        }
        boolean finished = !test.is("async") || host.printed.equals(List.of("Test262:AsyncTestComplete"));
        return finished ? "" : "printed " + host.printed;
    }

    private Script compileHarness(String name) {
        return BareHost.compile(name, Case.textOf(harnessFolder.resolve(name)), Goal.SCRIPT);
    }
}
