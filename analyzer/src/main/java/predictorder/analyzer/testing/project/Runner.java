package predictorder.analyzer.testing.project;

import java.util.List;

/** The test runners that have a model, with the constants in which they differ. */
public enum Runner {
    NODE("node:test", "test", 0, 0, 5, ""),
    MOCHA(
            "mocha",
            "mocha",
            2000,
            2000,
            0,
            "describe context it specify xdescribe xcontext xit xspecify before after beforeEach afterEach"),
    JEST(
            "jest",
            "@jest/globals",
            5000,
            5000,
            12,
            "describe fdescribe xdescribe it fit xit test xtest beforeAll afterAll beforeEach afterEach expect jest"),
    VITEST(
            "vitest",
            "vitest",
            5000,
            10_000,
            12,
            "describe suite it test beforeAll afterAll beforeEach afterEach onTestFinished onTestFailed expect vi vitest assert");

    /** Its name in reports, which is also that of its package. */
    public final String id;

    /** The module that offers its functions. */
    public final String module;

    /** The default limits in milliseconds; 0 is none. */
    public final long testTimeout;

    public final long hookTimeout;

    /** How many microtasks surely pass between two of the functions that it calls. */
    public final int microtasksBetweenSteps;

    private final String globals;

    Runner(String id, String module, long testTimeout, long hookTimeout, int microtasksBetweenSteps, String globals) {
        this.id = id;
        this.module = module;
        this.testTimeout = testTimeout;
        this.hookTimeout = hookTimeout;
        this.microtasksBetweenSteps = microtasksBetweenSteps;
        this.globals = globals;
    }

    /** The names that it gives to a test file. Vitest does so only if its configuration asks. */
    public List<String> globals() {
        return globals.isEmpty() ? List.of() : List.of(globals.split(" "));
    }

    /** The names of Mocha's {@code tdd} interface, which take the place of its usual globals. */
    public static List<String> tddGlobals() {
        return List.of("suite", "test", "suiteSetup", "suiteTeardown", "setup", "teardown");
    }

    /** How a file asks for {@link #module}. */
    public String specifier() {
        return this == NODE ? id : module;
    }
}
