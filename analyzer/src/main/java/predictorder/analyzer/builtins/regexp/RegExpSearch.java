package predictorder.analyzer.builtins.regexp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.iterator.BuiltinIterator;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.value.Equality;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The methods through which String's match, matchAll, replace, search and split use a regular expression. */
final class RegExpSearch {

    private static final JsNumber ZERO = JsNumber.of(0);
    private static final int STEPS_TO_KEEP_MATCH = 4;

    private final Realm realm;
    private final JsObject regExp;
    private final String input;

    RegExpSearch(Realm realm, JsObject regExp, String input) {
        this.realm = realm;
        this.regExp = regExp;
        this.input = input;
    }

    private String flags() {
        return RegExpClass.of(realm).readFlags(regExp);
    }

    private @Nullable JsObject exec() {
        return RegExpClass.of(realm).exec(regExp, input);
    }

    private long lastIndex() {
        return regExp.get(JsRegExp.LAST_INDEX).toLength();
    }

    private void moveTo(long index) {
        regExp.setOrThrow(JsRegExp.LAST_INDEX, JsNumber.of(index));
    }

    /** AdvanceStringIndex. */
    private long after(long index, String flags) {
        boolean byCodePoints = (flags.contains("u") || flags.contains("v")) && index < input.length();
        return index + (byCodePoints ? Character.charCount(input.codePointAt((int) index)) : 1);
    }

    /** Gives the matched text, and moves past an empty match so that a global search ends. */
    private JsString consume(JsObject result, String flags) {
        JsString matched = result.getIndex(0).toJsString();
        if (matched.length() == 0) {
            moveTo(after(lastIndex(), flags));
        }
        return matched;
    }

    /** All matches of a global search that the program cannot watch, without an array for each. */
    private List<RegExpMatch> plainMatches(CompiledPattern pattern) {
        RegExpClass regExps = RegExpClass.of(realm);
        List<RegExpMatch> matches = new ArrayList<>();
        RegExpMatch match = regExps.find(pattern, input, 0);
        while (match != null) {
            realm.run.budget.chargeOverhead(STEPS_TO_KEEP_MATCH);
            matches.add(match);
            long next = match.end() > match.start() ? match.end() : after(match.end(), pattern.flags);
            match = regExps.find(pattern, input, next);
        }
        return matches;
    }

    Value match() {
        String flags = flags();
        if (!flags.contains("g")) {
            return Null.or(exec());
        }
        moveTo(0);
        JsArray matches = realm.newArray();
        if (RegExpClass.of(realm).isPlain(regExp)) {
            for (RegExpMatch match : plainMatches(((JsRegExp) regExp).pattern)) {
                realm.run.budget.allocate(32 + match.end() - match.start());
                matches.add(match.matched());
            }
        } else {
            for (JsObject result = exec(); result != null; result = exec()) {
                matches.add(consume(result, flags));
            }
        }
        return matches.length() == 0 ? Null.VALUE : matches;
    }

    private JsObject species() {
        return realm.speciesConstructor(regExp, RegExpClass.of(realm).constructor());
    }

    private RegExpSearch copy(JsObject species, String flags) {
        Value copy = species.construct(new Value[] {regExp, JsString.of(flags)}, species);
        return new RegExpSearch(realm, realm.toObject(copy), input);
    }

    Value matchAll() {
        JsObject species = species();
        String flags = flags();
        RegExpSearch search = copy(species, flags);
        search.moveTo(lastIndex());
        return new BuiltinIterator(realm, "RegExp String Iterator") {
            private boolean finished;

            @Override
            public @Nullable Value step() {
                note(AccessLog.INNER, Use.WRITE);
                JsObject result = finished ? null : search.exec();
                finished = result == null || !flags.contains("g");
                if (result != null && !finished) {
                    search.consume(result, flags);
                }
                return result;
            }
        };
    }

    Value replace(Value replacer) {
        Replacement replacement = new Replacement(realm, replacer, input);
        String flags = flags();
        boolean global = flags.contains("g");
        if (global) {
            moveTo(0);
        }
        if (global && RegExpClass.of(realm).isPlain(regExp)) {
            return replacePlain(((JsRegExp) regExp).pattern, replacement);
        }
        List<JsObject> results = new ArrayList<>();
        for (JsObject result = exec(); result != null; result = global ? exec() : null) {
            results.add(result);
            if (global) {
                consume(result, flags);
            }
        }
        for (JsObject result : results) {
            long groups = result.length();
            String matched = result.getIndex(0).toStr();
            long position = Math.min(result.get(RegExpMatch.INDEX).toLength(), input.length());
            realm.run.budget.allocate(4 * groups);
            List<Value> captures = new ArrayList<>();
            for (long group = 1; group < groups; group++) {
                Value capture = result.getIndex(group);
                captures.add(capture.isUndefined() ? capture : capture.toJsString());
            }
            replacement.replace(matched, (int) position, captures, result.get(RegExpMatch.GROUPS));
        }
        return replacement.finish();
    }

    private Value replacePlain(CompiledPattern pattern, Replacement replacement) {
        for (RegExpMatch match : plainMatches(pattern)) {
            Value[] texts = match.texts(realm);
            List<Value> captures = Arrays.asList(texts).subList(1, texts.length);
            replacement.replace(texts[0].toStr(), match.start(), captures, RegExpMatch.byName(pattern, texts));
        }
        return replacement.finish();
    }

    Value search() {
        Value previous = regExp.get(JsRegExp.LAST_INDEX);
        if (!Equality.sameValue(previous, ZERO)) {
            moveTo(0);
        }
        JsObject result = exec();
        if (!Equality.sameValue(regExp.get(JsRegExp.LAST_INDEX), previous)) {
            regExp.setOrThrow(JsRegExp.LAST_INDEX, previous);
        }
        return result == null ? JsNumber.of(-1) : result.get(RegExpMatch.INDEX);
    }

    private static String with(String flags, String flag) {
        return flags.contains(flag) ? flags : flags + flag;
    }

    Value split(Value limit) {
        JsObject species = species();
        String flags = flags();
        // The specification tries each position in turn. One search does the same unless the program can watch.
        // A search also looks inside surrogate pairs, and so does V8 unless the pattern is sticky.
        boolean searches = !flags.contains("y")
                && !(limit instanceof JsObject)
                && RegExpClass.of(realm).makesPlainInstances(species);
        RegExpSearch splitter = copy(species, searches ? with(flags, "g") : with(flags, "y"));
        long most = limit.isUndefined() ? JsArray.MAX_LENGTH : limit.toUint32();
        List<Value> parts = new ArrayList<>();
        if (most == 0 || (input.isEmpty() && splitter.exec() != null)) {
            return realm.newArray();
        }
        realm.run.budget.allocate(input.length());
        int start = 0;
        int position = 0;
        while (position < input.length() && parts.size() < most) {
            splitter.moveTo(position);
            JsObject result = splitter.exec();
            if (searches) {
                position = result == null
                        ? input.length()
                        : result.get(RegExpMatch.INDEX).toInt32();
                if (position == input.length()) {
                    break;
                }
            }
            int end = result == null ? start : (int) Math.min(splitter.lastIndex(), input.length());
            if (result == null || end == start) {
                position = (int) after(position, flags);
                continue;
            }
            parts.add(JsString.of(input.substring(start, position)));
            long groups = result.length();
            for (long group = 1; group < groups && parts.size() < most; group++) {
                realm.run.budget.charge(1);
                parts.add(result.getIndex(group));
            }
            start = end;
            position = end;
        }
        if (parts.size() < most) {
            parts.add(JsString.of(input.substring(start)));
        }
        return realm.newArray(parts);
    }
}
