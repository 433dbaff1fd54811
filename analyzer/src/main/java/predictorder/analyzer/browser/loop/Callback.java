package predictorder.analyzer.browser.loop;

import predictorder.analyzer.loop.CallbackJob;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Value;

/** A job that calls one of the program's functions from an empty stack, so that a microtask checkpoint follows. */
public class Callback extends CallbackJob implements Runnable {
    private final BrowserLoop loop;

    public Callback(BrowserLoop loop, String label, Value function, Value self, Value... arguments) {
        super(loop.realm().run, label, function, arguments);
        this.loop = loop;
        setReceiver(self);
    }

    /** Whether the function declares a parameter. */
    final boolean takesArguments() {
        return !(function instanceof JsObject object)
                || !object.peek(Names.LENGTH).equals(JsNumber.of(0));
    }

    @Override
    protected final void execute() {
        loop.enter(this);
    }

    @Override
    public final void run() {
        super.execute();
    }
}
