package predictorder.analyzer.value;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;

/** A function written in Java. This is the one place where unknown values spread through the library. */
public class NativeFunction extends JsFunction {
    public final Realm realm;
    private final String name;
    private final int arity;
    private final Native body;

    /** Like {@link #pureResult}, it is the same for all functions with this body, and the body is compared. */
    @NotCompared(NotCompared.Ground.CACHE)
    private transient Effect effect = Effect.ANY;

    @NotCompared(NotCompared.Ground.CACHE)
    private transient boolean isolated;

    @NotCompared(NotCompared.Ground.CACHE)
    private transient @Nullable UnknownType pureResult;

    @NotCompared(REPORTS)
    private transient @Nullable String jobLabel;

    public NativeFunction(Realm realm, String name, int arity, Native body) {
        this(realm, realm.prototype(Intrinsic.FUNCTION), name, arity, body);
    }

    public NativeFunction(Realm realm, JsObject prototype, String name, int arity, Native body) {
        super(prototype);
        this.realm = realm;
        this.name = name;
        this.arity = arity;
        this.body = body;
    }

    /**
     * Declares that it changes nothing and calls nothing back. When it needs the value of an unknown, its result is
     * then an unknown of this type. Any other function that needs one stops the run as unsupported.
     */
    public final void declarePure(UnknownType result) {
        declare(Effect.PURE, result);
    }

    /** For a subclass, which cannot be made through a view of {@link Members}. */
    protected final void declare(Effect declared) {
        declare(declared, null);
    }

    final void declare(Effect declared, @Nullable UnknownType result) {
        effect = declared;
        pureResult = result;
    }

    /** See {@link Members#isolated}. */
    public final NativeFunction declareIsolated() {
        isolated = true;
        return this;
    }

    public final Effect effect() {
        return effect;
    }

    /** Names the microtask that has this function as its promise handler, such as "finally callback". */
    public final void labelJobs(String wordingKey) {
        jobLabel = wordingKey;
    }

    final @Nullable String jobLabel() {
        return jobLabel;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final int arity() {
        return arity;
    }

    @Override
    public Value call(Value self, Value... arguments) {
        return run(new Call(this, self, arguments, null));
    }

    final Value run(Call call) {
        realm.run.budget.charge(1);
        if (effect == Effect.VARIES) {
            realm.run.noteVariedCall();
        } else if (effect == Effect.PRINTS) {
            realm.run.output.noteCaller();
        } else if (effect == Effect.QUEUES) {
            call.noteMissingCallback(0);
        }
        try {
            Value result = accesses == null
                    ? body.call(call)
                    : accesses.callNative(
                            isolated || effect == Effect.PURE || effect == Effect.VARIES, () -> body.call(call));
            if (call.self() instanceof JsObject receiver && receiver.isForeign) {
                ForeignObjects.passOn(receiver, result);
            }
            return pureResult == UnknownType.STRING && result instanceof AbstractValue text
                    ? text.asResultOf(call)
                    : result;
        } catch (ValueNeeded needed) {
            if (pureResult == null || call.newTarget() != null) {
                throw needed;
            }
            return needed.unknown().resultOf(call, pureResult);
        }
    }
}
