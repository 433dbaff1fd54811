package predictorder.analyzer.interpreter;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** The declarations of classic scripts: https://tc39.es/ecma262/#sec-global-environment-records */
public final class GlobalScope {
    private final Realm realm;
    private final Map<String, Cell> lexicals = new LinkedHashMap<>();
    private final Set<String> constants = new LinkedHashSet<>();

    GlobalScope(Realm realm) {
        this.realm = realm;
    }

    /** A {@code let}, {@code const} or class, or null. */
    public @Nullable Cell lexical(String name) {
        return lexicals.isEmpty() ? null : lexicals.get(name);
    }

    public @Nullable String nameOf(Cell cell) {
        for (Map.Entry<String, Cell> entry : lexicals.entrySet()) {
            if (entry.getValue() == cell) {
                return entry.getKey();
            }
        }
        return null;
    }

    public boolean isConstant(String name) {
        return constants.contains(name);
    }

    /** Throws if a script or an eval may not declare the name. */
    public void requireFree(String name, boolean lexical) {
        Property own = lexical ? realm.global.getOwn(JsString.of(name)) : null;
        if (lexicals.containsKey(name) || (own != null && !own.is(Property.CONFIGURABLE))) {
            throw Thrown.syntaxError(redeclared(name));
        }
    }

    public static String redeclared(String name) {
        return "Identifier '" + name + "' has already been declared";
    }

    public void declareLexical(String name, boolean constant) {
        lexicals.put(name, new Cell(null));
        if (constant) {
            constants.add(name);
        }
    }

    /** Only what an eval declares can be deleted. */
    public void declareVariable(Key name, boolean deletable) {
        if (!realm.global.hasOwn(name)) {
            realm.global.defineOrThrow(name, Property.data(Undefined.VALUE, attributes(deletable)));
        }
    }

    public void declareFunction(Key name, Value function, boolean deletable) {
        Property own = realm.global.getOwn(name);
        boolean replaceable = own == null || own.is(Property.CONFIGURABLE);
        realm.global.defineOrThrow(name, Property.data(function, attributes(deletable && replaceable)));
    }

    private static int attributes(boolean deletable) {
        return deletable ? Property.ALL : Property.WRITABLE | Property.ENUMERABLE;
    }

    /** What reading an undeclared name gives, if it does not throw. */
    public Value undeclared(JsString name) {
        if (!realm.run.options.assumeDefined()) {
            throw notDefined(name.toStr());
        }
        Value assumed = Unknown.foreign(realm, name.toStr());
        realm.run.assume(Phrase.of("language.assumed-defined", name.toStr()));
        realm.global.put(name, assumed, Property.HIDDEN);
        return assumed;
    }

    public Thrown notDefined(String name) {
        realm.run.log.fact("undeclared", name);
        return Thrown.referenceError(name + " is not defined");
    }

    /** For an assignment in strict code, which Firefox words apart from a read. */
    public Thrown notAssignable(String name) {
        Thrown asRead = notDefined(name);
        return realm.run.runtime.family() == JsRuntime.Family.FIREFOX
                ? Thrown.referenceError("assignment to undeclared variable " + name)
                : asRead;
    }
}
