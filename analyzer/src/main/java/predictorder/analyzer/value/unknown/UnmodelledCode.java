package predictorder.analyzer.value.unknown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.JsFunction;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;

/**
 * Members and calls of unknown objects. Code without a model may call or change whatever it can reach, throw, print and
 * take any time, so each call into it is a guess: that it returns at once, and calls back once, later, at any time.
 */
final class UnmodelledCode {
    private static final Set<String> PROMISE_METHODS = Set.of("then", "catch", "finally");

    private UnmodelledCode() {}

    static Value member(Unknown owner, Key key) {
        String name = key.functionName();
        if (name.equals("length") && !owner.foreign) {
            return owner.child("length of " + owner.what(), false);
        }
        if (owner.traits.holdsCaptures && key.arrayIndex() >= 0) {
            return Unknown.of(owner.realm, UnknownType.OPTIONAL_STRING, owner.what() + "[" + name + "]");
        }
        if (!PROMISE_METHODS.contains(name)) {
            return owner.child(owner.what() + (key instanceof JsString ? "." : "") + name, owner.foreign);
        }
        if (!owner.foreign) {
            return Undefined.VALUE;
        }
        return owner.realm.newFunction(name, 1, call -> answerOf(owner).invoke(name, call.arguments()));
    }

    /** The promise that stands for what a foreign value will answer. */
    static JsObject answerOf(Unknown thenable) {
        return (JsObject) thenable.remember(UnmodelledCode.class, () -> {
            JsPromise promise = new JsPromise(thenable.realm);
            Unknown answer = thenable.child("result of " + thenable.what(), false);
            later(thenable, () -> promise.resolve(answer));
            return promise;
        });
    }

    static Value call(Unknown callee, Value self, Value[] arguments) {
        Value callback = callbackAmong(arguments);
        Run run = callee.realm.run;
        if (callback != null && !callee.foreign) {
            // Such as data.forEach(f): how often it is called depends on the data.
            throw Stop.unsupported(Phrase.of("unknown.calls-back", Marks.shown(callee.toText())));
        }
        if (callback != null) {
            later(callee, () -> answer(callee, callback));
        } else if (callee.foreign) {
            run.guessNoEffect(Phrase.of("unknown.assume-silent", callee.what()));
            if (self instanceof JsObject || holdsObject(arguments)) {
                run.relyOnUnknown();
            }
        }
        Unknown result = callee.child(callee.what() + "()", callee.foreign);
        if (callee.foreign) {
            return result;
        }
        List<Value> operation = new ArrayList<>(List.of(arguments));
        operation.add(callee);
        return callee.remember(operation, () -> result);
    }

    private static boolean holdsObject(Value[] arguments) {
        for (Value argument : arguments) {
            if (argument instanceof JsObject) {
                return true;
            }
        }
        return false;
    }

    /** A function stored on foreign code, such as {@code socket.onmessage}, is a callback too. */
    static void assigned(Unknown owner, Value value) {
        if (owner.foreign && value instanceof JsFunction) {
            later(owner, () -> answer(owner, value));
        } else if (owner.foreign && value instanceof JsObject) {
            owner.realm.run.guess(Phrase.of("unknown.assume-unused", owner.what()));
        }
    }

    /** The last function, which is the callback by convention; else the first one among the options. */
    private static @Nullable Value callbackAmong(Value[] arguments) {
        for (int i = arguments.length - 1; i >= 0; i--) {
            if (arguments[i] instanceof JsFunction) {
                return arguments[i];
            }
        }
        for (Value argument : arguments) {
            if (argument instanceof JsObject options && !(options instanceof ExoticObject)) {
                for (Key key : options.ownKeys()) {
                    if (options.peek(key) instanceof JsFunction function) {
                        return function;
                    }
                }
            }
        }
        return null;
    }

    private static void answer(Unknown callee, Value callback) {
        Unknown first = callee.child("answer of " + callee.what(), false);
        Unknown second = callee.child("answer of " + callee.what(), false);
        if (callback instanceof JsFunction function && function.arity() > 1) {
            first.traits.isUsuallyAbsent();
        }
        callback.call(Undefined.VALUE, first, second, callee.child("callback of " + callee.what(), true));
    }

    private static void later(Unknown source, Runnable answer) {
        Run run = source.realm.run;
        run.guess(Phrase.of("unknown.assume-answers", source.what()));
        source.realm.host.expectAnswer(Job.of(run, "unknown.label-answer", answer));
    }
}
