package predictorder.analyzer.builtins.core;

import java.util.List;
import predictorder.analyzer.report.VersionChange;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;

/** The order of the keys of the prototypes that libraries such as Sinon copy, from a major of Node on. */
enum KeyOrderChange implements VersionChange {
    ARRAY_18(
            18,
            Intrinsic.ARRAY,
            "length constructor concat copyWithin fill find findIndex lastIndexOf pop push reverse shift unshift "
                    + "slice sort splice includes indexOf join keys entries values forEach filter flat flatMap map every "
                    + "some reduce reduceRight toLocaleString toString at findLast findLastIndex"),
    ARRAY_20(
            20,
            Intrinsic.ARRAY,
            "length constructor at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf pop "
                    + "push reverse shift unshift slice sort splice includes indexOf join keys entries values forEach "
                    + "filter flat flatMap map every some reduce reduceRight toLocaleString toString toReversed toSorted "
                    + "toSpliced with"),
    ARRAY_22(
            22,
            Intrinsic.ARRAY,
            "length constructor at concat copyWithin fill find findIndex findLast findLastIndex lastIndexOf pop "
                    + "push reverse shift unshift slice sort splice includes indexOf join keys entries values forEach "
                    + "filter flat flatMap map every some reduce reduceRight toReversed toSorted toSpliced with "
                    + "toLocaleString toString"),
    FUNCTION_18(18, Intrinsic.FUNCTION, "length name arguments caller constructor apply bind call toString"),
    FUNCTION_26(26, Intrinsic.FUNCTION, "length name constructor apply bind call toString arguments caller"),
    MAP_18(18, Intrinsic.MAP, "constructor get set has delete clear entries forEach keys size values"),
    MAP_26(
            26,
            Intrinsic.MAP,
            "constructor get set has delete clear entries forEach keys size values getOrInsert "
                    + "getOrInsertComputed"),
    OBJECT_18(
            18,
            Intrinsic.OBJECT,
            "constructor __defineGetter__ __defineSetter__ hasOwnProperty __lookupGetter__ __lookupSetter__ "
                    + "isPrototypeOf propertyIsEnumerable toString valueOf __proto__ toLocaleString"),
    SET_18(18, Intrinsic.SET, "constructor has add delete clear entries forEach size values keys"),
    SET_22(
            22,
            Intrinsic.SET,
            "constructor has add delete clear entries forEach size values keys union intersection difference "
                    + "symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"),
    SET_24(
            24,
            Intrinsic.SET,
            "constructor has add delete difference clear entries forEach intersection isSubsetOf isSupersetOf "
                    + "isDisjointFrom size symmetricDifference union values keys"),
    STRING_18(
            18,
            Intrinsic.STRING,
            "length constructor anchor big blink bold charAt charCodeAt codePointAt concat endsWith fontcolor "
                    + "fontsize fixed includes indexOf italics lastIndexOf link localeCompare match matchAll normalize "
                    + "padEnd padStart repeat replace replaceAll search slice small split strike sub substr substring sup "
                    + "startsWith toString trim trimStart trimLeft trimEnd trimRight toLocaleLowerCase toLocaleUpperCase "
                    + "toLowerCase toUpperCase valueOf at"),
    STRING_20(
            20,
            Intrinsic.STRING,
            "length constructor anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fontcolor "
                    + "fontsize fixed includes indexOf isWellFormed italics lastIndexOf link localeCompare match matchAll "
                    + "normalize padEnd padStart repeat replace replaceAll search slice small split strike sub substr "
                    + "substring sup startsWith toString toWellFormed trim trimStart trimLeft trimEnd trimRight "
                    + "toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase valueOf");

    private final int firstMajor;
    private final Intrinsic owner;
    private final String keys;

    KeyOrderChange(int firstMajor, Intrinsic owner, String keys) {
        this.firstMajor = firstMajor;
        this.owner = owner;
        this.keys = keys;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }

    /** Empty if the order is not known. */
    static List<String> orderOf(Realm realm, JsObject object) {
        String latest = null;
        for (KeyOrderChange change : values()) {
            if (realm.run.runtime.isNode() && realm.has(change) && realm.prototype(change.owner) == object) {
                latest = change.keys;
            }
        }
        return latest == null ? List.of() : List.of(latest.split(" "));
    }
}
