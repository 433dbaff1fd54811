package predictorder.analyzer.interpreter;

import java.util.function.Supplier;
import predictorder.analyzer.value.Value;

/** Stands between the interpreter and the calls that it makes, and may know a result without making the call. */
public interface CallShortcut {
    Value call(Frame frame, Supplier<Value> execution);
}
