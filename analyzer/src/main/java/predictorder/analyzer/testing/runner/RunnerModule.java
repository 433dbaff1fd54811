package predictorder.analyzer.testing.runner;

import java.util.List;
import java.util.Objects;
import predictorder.analyzer.node.modules.NodeModules;
import predictorder.analyzer.testing.project.Runner;
import predictorder.analyzer.testing.runner.TestNode.Mark;
import predictorder.analyzer.testing.runner.TestNode.Phase;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** What a runner offers to a test file, as a module and as globals. */
final class RunnerModule {
    private final TestSession session;
    private final Realm realm;
    private final Runner runner;

    RunnerModule(TestSession session) {
        this.session = session;
        this.realm = session.realm;
        this.runner = session.runner;
    }

    void install(NodeModules modules) {
        JsObject exports = runner == Runner.NODE ? session.declarations.declarer(false) : realm.newObject();
        Members members = new Members(realm, exports).enumerable();
        Members globals = new Members(realm, realm.global).enumerable();
        for (String name : runner == Runner.NODE
                ? List.of("test", "it", "describe", "suite", "before", "after", "beforeEach", "afterEach", "mock")
                : runner.globals()) {
            boolean isTheModule = runner == Runner.NODE && (name.equals("test") || name.equals("it"));
            members.lazy(name, () -> isTheModule ? exports : create(name));
        }
        for (String name : runner == Runner.MOCHA ? Runner.tddGlobals() : List.<String>of()) {
            members.lazy(name, () -> create(name));
        }
        for (String name : session.setup.globals()) {
            globals.lazy(name, () -> exports.get(name));
        }
        String unmodelled = switch (runner) {
            case NODE -> "run snapshot assert getTestContext";
            case MOCHA -> "Mocha Runner Suite Test reporters utils run";
            case JEST -> "";
            case VITEST -> "expectTypeOf assertType bench inject chai should aroundEach aroundAll";
        };
        for (String name : unmodelled.isEmpty() ? List.<String>of() : List.of(unmodelled.split(" "))) {
            members.lazy(name, () -> Unmodelled.function(realm, name));
        }
        modules.provide(runner.module, exports);
    }

    private Value create(String name) {
        TestDeclarations declarations = session.declarations;
        return switch (name) {
            case "describe", "context", "suite" -> declarations.declarer(true);
            case "xdescribe", "xcontext" -> declarations.declarer(true, Mark.SKIP);
            case "fdescribe" -> declarations.declarer(true, Mark.ONLY);
            case "it", "specify", "test" -> declarations.declarer(false);
            case "xit", "xspecify", "xtest" -> declarations.declarer(false, Mark.SKIP);
            case "fit" -> declarations.declarer(false, Mark.ONLY);
            case "before", "beforeAll", "suiteSetup" -> declarations.hookAdder(Phase.BEFORE_ALL, null);
            case "after", "afterAll", "suiteTeardown" -> declarations.hookAdder(Phase.AFTER_ALL, null);
            case "beforeEach", "setup" -> declarations.hookAdder(Phase.BEFORE_EACH, null);
            case "afterEach", "teardown" -> declarations.hookAdder(Phase.AFTER_EACH, null);
            case "onTestFinished" -> declarations.hookAdder(Phase.FINISHED, null);
            case "onTestFailed" -> declarations.hookAdder(Phase.FAILED, null);
            case "expect" -> session.tools.expect();
            case "jest", "vi", "vitest" -> session.tools.helpers();
            // Vitest passes on that of Chai, which is installed with it.
            case "assert" ->
                realm.get(
                        Objects.requireNonNull(realm.findPart(NodeModules.class))
                                .requireFromEntry("chai"),
                        name);
            case "mock" -> session.tools.mockTracker(session.root);
            default -> Unmodelled.function(realm, name);
        };
    }
}
