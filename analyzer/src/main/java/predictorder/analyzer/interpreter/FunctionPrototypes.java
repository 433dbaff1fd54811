package predictorder.analyzer.interpreter;

import static predictorder.analyzer.run.state.NotCompared.Ground.FIXED;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The prototypes of generators and async functions, which no global names. Each is made when it is first needed. */
final class FunctionPrototypes {
    private final Realm realm;

    @NotCompared(FIXED)
    private final transient FromText fromText;

    private @Nullable Family async;
    private @Nullable Family generator;
    private @Nullable Family asyncGenerator;
    private @Nullable JsObject asyncIterator;

    /** What the constructors of async functions and generators do. */
    public interface FromText {
        Value create(Call call, boolean isAsync, boolean isGenerator);
    }

    FunctionPrototypes(Realm realm, FromText fromText) {
        this.fromText = fromText;
        this.realm = realm;
    }

    /** What a function of this kind inherits from. */
    JsObject ofFunction(boolean isAsync, boolean isGenerator) {
        return isAsync || isGenerator ? family(isAsync, isGenerator).prototype() : realm.prototype(Intrinsic.FUNCTION);
    }

    /** What the {@code prototype} of a generator function inherits from. */
    JsObject ofGenerator(boolean isAsync) {
        return family(isAsync, true).generatorPrototype();
    }

    boolean isGeneratorNext(Value function) {
        return generator != null && function == generator.next;
    }

    JsObject ofAsyncIterator() {
        if (asyncIterator == null) {
            asyncIterator = realm.newObject();
            new Members(realm, asyncIterator).isolated().method(JsSymbol.ASYNC_ITERATOR, 0, Call::self);
        }
        return asyncIterator;
    }

    private Family family(boolean isAsync, boolean isGenerator) {
        if (!isGenerator) {
            async = async == null ? new Family("AsyncFunction", true, false) : async;
            return async;
        } else if (!isAsync) {
            generator = generator == null ? new Family("GeneratorFunction", false, true) : generator;
            return generator;
        }
        asyncGenerator = asyncGenerator == null ? new Family("AsyncGeneratorFunction", true, true) : asyncGenerator;
        return asyncGenerator;
    }

    private final class Family extends NativeClass {
        private final String title;
        private final boolean isAsync;
        private final boolean isGenerator;
        private @Nullable JsObject generatorPrototype;
        private @Nullable Value next;

        Family(String title, boolean isAsync, boolean isGenerator) {
            super(FunctionPrototypes.this.realm, title, 1, FunctionPrototypes.this.realm.intrinsic(Intrinsic.FUNCTION));
            this.title = title;
            this.isAsync = isAsync;
            this.isGenerator = isGenerator;
        }

        @Override
        protected Value construct(Call call) {
            return fromText.create(call, isAsync, isGenerator);
        }

        @Override
        protected Value callWithoutNew(Call call) {
            return construct(call);
        }

        @Override
        protected void definePrototype(Members members) {
            if (isGenerator) {
                members.target().put(Names.PROTOTYPE, generatorPrototype(), Property.CONFIGURABLE);
            }
            members.target().put(Names.CONSTRUCTOR, constructor(), Property.CONFIGURABLE);
            members.toStringTag(title);
        }

        JsObject generatorPrototype() {
            if (generatorPrototype == null) {
                generatorPrototype = new JsObject(isAsync ? ofAsyncIterator() : realm.prototype(Intrinsic.ITERATOR));
                generatorPrototype.put(Names.CONSTRUCTOR, prototype(), Property.CONFIGURABLE);
                Members members = new Members(realm, generatorPrototype).isolated();
                members.method("next", 1, call -> resume(call, Coroutine.Mode.NEXT));
                members.method("return", 1, call -> resume(call, Coroutine.Mode.RETURN));
                members.method("throw", 1, call -> resume(call, Coroutine.Mode.THROW));
                next = generatorPrototype.get(Names.NEXT);
                members.toStringTag(isAsync ? "AsyncGenerator" : "Generator");
            }
            return generatorPrototype;
        }

        private Value resume(Call call, Coroutine.Mode mode) {
            if (!isAsync && call.self() instanceof Generator self) {
                return self.resume(mode, call.argument(0));
            } else if (isAsync && call.self() instanceof AsyncGenerator self) {
                return self.request(mode, call.argument(0));
            }
            Thrown wrong = Thrown.typeError(call.name() + " method called on incompatible receiver "
                    + call.self().describe());
            if (isAsync) {
                return JsPromise.rejected(realm, wrong.value(realm));
            }
            throw wrong;
        }
    }
}
