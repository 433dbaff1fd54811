package predictorder.analyzer.browser.loop;

import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;

/** A job that calls one of the program's functions from an empty stack, so that a microtask checkpoint follows. */
public class Callback extends Job implements Runnable {
    private final BrowserLoop loop;
    private final Value function;
    private final Value self;
    private final Value[] arguments;

    public Callback(BrowserLoop loop, String label, Value function, Value self, Value... arguments) {
        super(loop.realm().run, label);
        this.loop = loop;
        this.function = function;
        this.self = self;
        this.arguments = arguments;
    }

    /** Override it for arguments that are known only at the time of the call. */
    protected Value[] arguments() {
        return arguments.clone();
    }

    /** Whether the function declares a parameter. */
    final boolean takesArguments() {
        return !(function instanceof JsObject object)
                || !object.peek(Names.LENGTH).equals(JsNumber.of(0));
    }

    @Override
    protected final boolean isPlainCallback() {
        return true;
    }

    @Override
    protected final void execute() {
        loop.enter(this);
    }

    @Override
    public final void run() {
        function.call(self, arguments());
    }
}
