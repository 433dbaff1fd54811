package predictorder.analyzer.builtins.support;

import java.util.List;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;

/**
 * The first major of Node that has each newer member of the library. Majors 10, 12 and the even ones from 18 were
 * listed from the real runtimes; the others follow from the V8 release that shipped the member.
 */
public final class Releases {
    private Releases() {}

    /** Removes the members of {@code owner + part} that the realm's runtime does not have yet. */
    public static void hideNewer(JsObject target, Realm realm, String owner, String part) {
        JsRuntime runtime = realm.run.runtime;
        if (!runtime.isNode() || runtime.major() == JsRuntime.NEWEST_NODE) {
            return;
        }
        String additions = additionsTo(owner + part);
        int since = 0;
        for (String word : additions.isEmpty() ? new String[0] : additions.split(" ", -1)) {
            if (word.endsWith(":")) {
                since = Integer.parseInt(word, 0, word.length() - 1, 10);
            } else if (runtime.major() < since) {
                remove(target, word);
            }
        }
    }

    private static void remove(JsObject target, String name) {
        for (Key key : name.startsWith("[") ? target.ownKeys() : List.of(JsString.of(name))) {
            if (key.functionName().equals(name) && target.hasOwn(key)) {
                target.put(key, Undefined.VALUE, Property.CONFIGURABLE);
                target.delete(key);
            }
        }
    }

    private static String additionsTo(String owner) {
        return switch (owner) {
            case "globalThis" ->
                "12: globalThis 14: WeakRef FinalizationRegistry 15: AggregateError 22: Iterator"
                        + " 24: DisposableStack AsyncDisposableStack SuppressedError Float16Array 26: Temporal";
            case "Object" -> "12: fromEntries 16: hasOwn 21: groupBy";
            case "Error" -> "24: isError";
            case "Symbol" -> "12: matchAll 18: dispose asyncDispose";
            case "Symbol.prototype" -> "11: description";
            case "Promise" -> "12: allSettled 15: any 22: withResolvers 23: try";
            case "Array" -> "22: fromAsync";
            case "Array.prototype", "TypedArray.prototype" ->
                "11: flat flatMap 16: at 18: findLast findLastIndex 20: toReversed toSorted toSpliced with";
            case "Iterator" -> "26: concat";
            case "Iterator.prototype" ->
                "22: constructor [Symbol.toStringTag] drop every filter find flatMap forEach map reduce some take"
                        + " toArray 24: [Symbol.dispose]";
            case "String.prototype" -> "12: matchAll 15: replaceAll 16: at 20: isWellFormed toWellFormed";
            case "RegExp" -> "24: escape";
            case "RegExp.prototype" -> "12: [Symbol.matchAll] 16: hasIndices 20: unicodeSets";
            case "Map" -> "21: groupBy";
            case "Map.prototype", "WeakMap.prototype" -> "26: getOrInsert getOrInsertComputed";
            case "Set.prototype" ->
                "22: union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom";
            case "Intl" ->
                "12: RelativeTimeFormat ListFormat Locale 14: DisplayNames 16: Segmenter"
                        + " 18: supportedValuesOf 23: DurationFormat";
            case "NumberFormat.prototype" -> "19: formatRange formatRangeToParts";
            case "DateTimeFormat.prototype" -> "12: formatRange formatRangeToParts";
            case "PluralRules.prototype" -> "19: selectRange";
            case "Math" -> "24: f16round";
            case "JSON" -> "21: rawJSON isRawJSON";
            case "Reflect" -> "15: [Symbol.toStringTag]";
            case "Date.prototype" -> "26: toTemporalInstant";
            case "ArrayBuffer.prototype" ->
                "20: maxByteLength resizable resize 21: detached transfer transferToFixedLength";
            case "DataView.prototype" -> "24: getFloat16 setFloat16";
            case "Uint8Array" -> "25: fromBase64 fromHex";
            case "Uint8Array.prototype" -> "25: toBase64 toHex setFromBase64 setFromHex";
            default -> "";
        };
    }
}
