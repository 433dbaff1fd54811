package predictorder.analyzer.node.diagnostics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/diagnostics_channel.html#class-tracingchannel */
final class TracingChannelClass extends CoreClass {
    private static final List<String> EVENTS = List.of("start", "end", "asyncStart", "asyncEnd", "error");

    private final ChannelClass channels;

    /** The channels of one traced operation. */
    private static final class Tracing extends JsObject {
        private final Map<String, Channel> byEvent = new LinkedHashMap<>();

        Tracing(JsObject prototype) {
            super(prototype);
        }

        Channel channel(String event) {
            return Objects.requireNonNull(byEvent.get(event));
        }

        boolean isActive() {
            return byEvent.values().stream().anyMatch(Channel::isActive);
        }

        /** Stores the result, or stores and publishes the error. */
        void settle(JsObject context, boolean failed, Value outcome) {
            context.setOrThrow(failed ? "error" : "result", outcome);
            if (failed) {
                channel("error").publish(context);
            }
        }
    }

    TracingChannelClass(Realm realm, ChannelClass channels) {
        super(realm, "TracingChannel", 1, null);
        this.channels = channels;
    }

    /** Takes a name, or an object that has the five channels. */
    Value create(Value source) {
        Tracing tracing = new Tracing(prototype());
        for (String event : EVENTS) {
            Value given = source instanceof JsObject object
                    ? object.get(event)
                    : Arguments.known(source) instanceof JsString
                            ? channels.named(JsString.of("tracing:" + source.toStr() + ":" + event))
                            : source;
            if (!(given instanceof Channel channel)) {
                throw NodeErrors.thrown(
                        realm, Intrinsic.TYPE_ERROR, "ERR_INVALID_ARG_TYPE", Marks.unknown("channels were expected"));
            }
            tracing.byEvent.put(event, channel);
            tracing.put(JsString.of(event), channel, 0);
        }
        return tracing;
    }

    @Override
    protected Value construct(Call call) {
        return create(call.argument(0));
    }

    @Override
    protected void definePrototype(Members members) {
        ReceiverMembers<Tracing> tracings = ReceiverMembers.of(members, Tracing.class);
        if (realm.has(CoreChange.IDLE_TRACING_SKIPPED)) {
            tracings.getter("hasSubscribers", tracing -> JsBoolean.of(tracing.isActive()));
        }
        tracings.procedure(
                "subscribe",
                1,
                (tracing, call) -> forHandlers(tracing, call.argument(0), (channel, handler) -> {
                    channel.subscribe(handler);
                    return true;
                }));
        tracings.method(
                "unsubscribe",
                1,
                (tracing, call) -> JsBoolean.of(forHandlers(tracing, call.argument(0), Channel::unsubscribe)));
        tracings.method("traceSync", 1, this::traceSync);
        tracings.method("tracePromise", 1, this::tracePromise);
        tracings.method("traceCallback", 1, this::traceCallback);
    }

    /** Returns whether the action succeeded for every handler. */
    private boolean forHandlers(Tracing tracing, Value handlers, BiPredicate<Channel, Value> action) {
        boolean all = true;
        for (String event : EVENTS) {
            Value handler = realm.get(handlers, event);
            all &= !handler.isTruthy() || action.test(tracing.channel(event), handler);
        }
        return all;
    }

    private boolean isSkipped(Tracing tracing) {
        return !tracing.isActive() && realm.has(CoreChange.IDLE_TRACING_SKIPPED);
    }

    private JsObject contextOf(Value given) {
        if (!given.isUndefined()) {
            return realm.toObject(given);
        }
        return realm.has(CoreChange.BARE_TRACING_CONTEXT) ? new JsObject(null) : realm.newObject();
    }

    /** Does the synchronous part of an operation, between {@code start} and {@code end}. */
    private Value trace(Tracing tracing, JsObject context, Supplier<Value> work) {
        return tracing.channel("start")
                .runStores(
                        context,
                        () -> andPublish(tracing.channel("end"), context, () -> {
                            try {
                                return work.get();
                            } catch (Thrown thrown) {
                                tracing.settle(context, true, thrown.value(realm));
                                throw thrown;
                            }
                        }));
    }

    /** Publishes after the work even if that throws, but not if it ends the run, as a {@code finally} would. */
    private static Value andPublish(Channel channel, JsObject context, Supplier<Value> work) {
        Value result;
        try {
            result = work.get();
        } catch (Thrown thrown) {
            channel.publish(context);
            throw thrown;
        }
        channel.publish(context);
        return result;
    }

    private static Value callTraced(Call call) {
        return call.argument(0).call(call.argument(2), call.argumentsFrom(3));
    }

    private Value traceSync(Tracing tracing, Call call) {
        if (isSkipped(tracing)) {
            return callTraced(call);
        }
        JsObject context = contextOf(call.argument(1));
        return trace(tracing, context, () -> {
            Value result = callTraced(call);
            tracing.settle(context, false, result);
            return result;
        });
    }

    private Value tracePromise(Tracing tracing, Call call) {
        boolean inScopes = realm.has(CoreChange.TRACING_IN_SCOPES);
        if (isSkipped(tracing)) {
            return inScopes ? plainPromise(callTraced(call)) : callTraced(call);
        }
        JsObject context = contextOf(call.argument(1));
        return trace(tracing, context, () -> {
            Value result = callTraced(call);
            JsPromise promise = inScopes ? plainPromise(result) : JsPromise.of(realm, result);
            return realm.prototype(Intrinsic.PROMISE)
                    .get(Names.THEN)
                    .call(promise, reaction(tracing, context, false), reaction(tracing, context, true));
        });
    }

    /** With scopes, other results are warned of or traced in a way that has no model. */
    private JsPromise plainPromise(Value result) {
        if (result instanceof JsPromise promise && promise.getPrototype() == realm.prototype(Intrinsic.PROMISE)) {
            return promise;
        }
        throw Stop.unsupported("tracingChannel.tracePromise");
    }

    private Value reaction(Tracing tracing, JsObject context, boolean failed) {
        return realm.newFunction("", 1, call -> {
            Value outcome = call.argument(0);
            tracing.settle(context, failed, outcome);
            if (!realm.has(CoreChange.TRACING_IN_SCOPES)) {
                tracing.channel("asyncStart").publish(context);
                tracing.channel("asyncEnd").publish(context);
                return failed ? JsPromise.rejected(realm, outcome) : outcome;
            }
            resume(tracing, context, () -> outcome);
            if (failed) {
                throw new Thrown(outcome);
            }
            return outcome;
        });
    }

    /** Does the work that follows the operation, between {@code asyncStart} and {@code asyncEnd}. */
    private static Value resume(Tracing tracing, JsObject context, Supplier<Value> work) {
        return tracing.channel("asyncStart")
                .runStores(context, () -> andPublish(tracing.channel("asyncEnd"), context, work));
    }

    private Value traceCallback(Tracing tracing, Call call) {
        Value[] arguments = call.argumentsFrom(4);
        if (isSkipped(tracing)) {
            return call.argument(0).call(call.argument(3), arguments);
        }
        JsObject context = contextOf(call.argument(2));
        int given = call.argument(1).isUndefined() ? -1 : call.argument(1).toInt32();
        int position = given < 0 ? given + arguments.length : given;
        Value callback = NodeErrors.requireFunction(
                realm,
                "callback",
                position >= 0 && position < arguments.length ? arguments[position] : Undefined.VALUE);
        arguments[position] = realm.newFunction("wrappedCallback", 2, answer -> {
            boolean failed = answer.argument(0).isTruthy();
            tracing.settle(context, failed, answer.argument(failed ? 0 : 1));
            resume(tracing, context, () -> callback.call(answer.self(), answer.arguments()));
            return Undefined.VALUE;
        });
        return trace(tracing, context, () -> call.argument(0).call(call.argument(3), arguments));
    }
}
