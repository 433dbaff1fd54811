package predictorder.javascript;

import java.util.List;
import org.teavm.jso.JSExport;
import predictorder.analyzer.interpreter.HeapCalls;
import predictorder.cli.Main;
import predictorder.cli.Rehearsal;
import predictorder.cli.api.Api;
import predictorder.cli.editor.EditorApi;
import predictorder.javascript.machine.DescriptorInput;
import predictorder.javascript.machine.DescriptorOutput;
import predictorder.javascript.machine.Machine;
import predictorder.javascript.machine.Machines;

/** The functions of {@code analyzer.js}. All are synchronous. */
public final class Exports {
    static {
        // A browser gives a worker a stack for some 250 calls, and builtins need room between them.
        System.setProperty(HeapCalls.PROPERTY, "40");
    }

    private Exports() {}

    /** Until this is called there are no files, as in a browser. */
    @JSExport
    public static void useMachine(Machine machine) {
        Machines.use(machine);
    }

    /** Does what the launcher's {@code -D} options do on a JVM. */
    @JSExport
    public static void setProperty(String name, String value) {
        System.setProperty(name, value);
    }

    /** See {@link Api}. */
    @JSExport
    public static String answer(String request) {
        return Api.answer(request);
    }

    /** See {@link EditorApi}. */
    @JSExport
    public static String annotate(String request) {
        return EditorApi.answer(request);
    }

    /** Runs what ordinary commands run, so that the engine has compiled it. */
    @JSExport
    public static void rehearse() throws InterruptedException {
        Rehearsal.ofQuizzes();
    }

    /** The command line. Returns its exit status. */
    @JSExport
    public static int command(String[] words) throws InterruptedException {
        return Main.statusOf(List.of(words), new DescriptorInput(0), new DescriptorOutput(1), new DescriptorOutput(2));
    }
}
