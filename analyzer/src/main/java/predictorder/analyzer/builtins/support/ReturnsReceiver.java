package predictorder.analyzer.builtins.support;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Value;

/** The body of a function that gives back its {@code this}. */
public final class ReturnsReceiver implements Native {
    @Override
    public Value call(Call call) {
        return call.self();
    }
}
