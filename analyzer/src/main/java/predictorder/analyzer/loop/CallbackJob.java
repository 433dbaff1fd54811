package predictorder.analyzer.loop;

import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** A job that calls one of the program's functions: a tick, a timer, an immediate or the like. */
public class CallbackJob extends Job {
    protected Value function;
    private final Value[] arguments;
    private Value self = Undefined.VALUE;

    public CallbackJob(Run run, String label, Value function, Value... arguments) {
        super(run, label);
        this.function = function;
        this.arguments = arguments;
    }

    /** Sets the function's {@code this}. A timer's is its handle, which can be made only after the job. */
    public final void setReceiver(Value receiver) {
        self = receiver;
    }

    /** A fresh copy for each call. Override it for arguments that are known only at the time of the call. */
    protected Value[] arguments() {
        return arguments.clone();
    }

    @Override
    protected void execute() {
        function.call(self, arguments());
    }

    @Override
    protected final boolean runsOnlyTheProgram() {
        return true;
    }
}
