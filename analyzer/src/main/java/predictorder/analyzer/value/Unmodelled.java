package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;

/** Stand-ins for parts of Node that have no model. A function may be imported and passed around until it is used. */
public final class Unmodelled {
    private Unmodelled() {}

    /** Answers for its name without being looked into, so no cache may look for that. */
    abstract static class StandIn extends JsFunction {
        StandIn(Realm realm) {
            super(realm.prototype(Intrinsic.FUNCTION));
        }
    }

    /** A function that stops the run when it is called, constructed or looked into. */
    public static JsFunction function(Realm realm, String api) {
        return new StandIn(realm) {
            private @Nullable Value realName;

            /** Wrappers copy the name, which for an alias is not the one that it is known by. */
            @Override
            public Value get(Key key, Value receiver) {
                if (!Names.NAME.equals(key)) {
                    return super.get(key, receiver);
                } else if (realName == null) {
                    realName = realm.unknown(UnknownType.STRING, api + ".name");
                }
                return realName;
            }

            @Override
            public String name() {
                return api.substring(api.lastIndexOf('.') + 1);
            }

            @Override
            public int arity() {
                return 0;
            }

            @Override
            protected void install() {
                throw Stop.unsupported(api);
            }

            @Override
            public boolean isConstructor() {
                return true;
            }

            @Override
            public Value call(Value self, Value... arguments) {
                throw Stop.unsupported(api);
            }

            @Override
            public Value construct(Value[] arguments, JsObject newTarget) {
                throw Stop.unsupported(api);
            }
        };
    }

    /** Defines a method that stops the run when it is called, and is then named after the prefix, such as "Url.". */
    public static void method(Members members, String prefix, String name, int arity) {
        members.method(name, arity, call -> {
            throw Stop.unsupported(prefix + name);
        });
    }

    /** An object that stops the run when it is looked into. */
    public static JsObject object(Realm realm, String api) {
        return new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                throw Stop.unsupported(api);
            }
        };
    }

    /** Gives the prototype of an object such as {@code process} a constructor, which serves only for its name. */
    public static void constructorOf(Realm realm, JsObject prototype, String name) {
        JsObject constructor = realm.newFunction(name, 0, call -> {
            throw Stop.unsupported(name + "()");
        });
        new Members(realm, constructor).value("prototype", prototype);
        new Members(realm, prototype).value("constructor", constructor);
    }
}
