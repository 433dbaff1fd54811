package predictorder.analyzer.interpreter;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** What a call needs of compiled code. The arguments go in the first slots of the frame. */
public final class Compiled implements Constant {
    public static final int UNUSED = -1;

    /** The slots that a call fills besides those of the arguments; each may be unused. */
    public record Inputs(int self, int newTarget, int callee, int ownName, int rest, int argumentList) {}

    public final FrameLayout layout;
    public final int frameSize;
    public final int parameterCount;

    /** What a generator runs when it is called, and a module when it is linked. Other code has it in its body. */
    public final Stmt setup;

    public final Stmt body;
    public final boolean needsArgumentList;
    final boolean hasImplicitVariables;

    /** Whether this is the compilation for {@link HeapCalls}. */
    final boolean callsOnHeap;

    private final Inputs inputs;

    public Compiled(FrameLayout layout, int parameterCount, Inputs inputs, Stmt setup, Stmt body, boolean callsOnHeap) {
        this.layout = layout;
        this.frameSize = layout.size();
        this.parameterCount = parameterCount;
        this.inputs = inputs;
        this.setup = setup;
        this.body = body;
        this.callsOnHeap = callsOnHeap;
        this.needsArgumentList = inputs.rest != UNUSED || inputs.argumentList != UNUSED;
        this.hasImplicitVariables = (inputs.self & inputs.newTarget & inputs.callee & inputs.ownName) != UNUSED;
    }

    public @Nullable Object[] newLocals(Realm realm, Value[] arguments) {
        @Nullable Object[] locals = new Object[frameSize];
        for (int i = 0; i < parameterCount; i++) {
            locals[i] = i < arguments.length ? arguments[i] : Undefined.VALUE;
        }
        if (inputs.rest != UNUSED) {
            int from = Math.min(parameterCount, arguments.length);
            locals[inputs.rest] = realm.newArray(Arrays.copyOfRange(arguments, from, arguments.length));
        }
        if (inputs.argumentList != UNUSED) {
            locals[inputs.argumentList] = arguments;
        }
        return locals;
    }

    public void setImplicitVariables(@Nullable Object[] locals, Value self, Value newTarget, Value callee) {
        if (inputs.self != UNUSED) {
            locals[inputs.self] = self;
        }
        if (inputs.newTarget != UNUSED) {
            locals[inputs.newTarget] = newTarget;
        }
        if (inputs.callee != UNUSED) {
            locals[inputs.callee] = callee;
        }
        if (inputs.ownName != UNUSED) {
            locals[inputs.ownName] = callee;
        }
    }
}
