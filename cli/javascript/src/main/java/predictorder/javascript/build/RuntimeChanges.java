package predictorder.javascript.build;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.MethodReference;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.RendererListener;
import predictorder.javascript.patch.Failures;

/** Replaces functions of TeaVM's runtime, by assigning to them in the script. */
final class RuntimeChanges implements RendererListener {
    private static final MethodReference FROM_ENGINE =
            new MethodReference(Failures.class, "fromEngine", String.class, Throwable.class);

    private @Nullable SourceWriter writer;

    /** Keeps the Java method that the runtime is made to call. */
    static final class Uses extends AbstractDependencyListener {
        @Override
        public void started(DependencyAgent agent) {
            agent.linkMethod(FROM_ENGINE).propagate(1, String.class).use();
        }
    }

    @Override
    public void begin(RenderingManager rendering, BuildTarget target) {
        writer = rendering.getWriter();
        // Thousands of classes are described at each start. They can share the defaults.
        writer.append("{let make=").appendFunction("$rt_newClassMetadata").append(",defaults=make();");
        writer.appendFunction("$rt_newClassMetadata").append("=given=>given?make(given):Object.create(defaults);}");
        // Node 20's optimizer crashes on some sums of BigInt(int), so it must not see that call. The table saves time.
        writer.append("{let small=Array.from({length:1024},(_,i)=>BigInt(i)),hidden=[BigInt];")
                .appendFunction("Long_fromInt")
                .append("=n=>n>=0&&n<1024?small[n|0]:hidden[0](n|0);}");
        // Most arrays are short, and for those a loop is several times as fast as a call of fill.
        writer.appendFunction("$rt_createArray")
                .append("=(type,size)=>{let items=new Array(size);for(let i=0;i<size;i++)items[i]=null;return new(")
                .appendFunction("$rt_arraycls")
                .append("(type))(items)};")
                .newLine();
    }

    @Override
    public void complete() {
        SourceWriter out = Objects.requireNonNull(writer);
        // An error of the engine, such as a full stack, is caught as what a JVM would throw.
        out.appendFunction("$rt_createException")
                .append("=")
                .appendMethod(FROM_ENGINE)
                .append(";");
        // Every `throw` of an analyzed program is a Java exception, so none may pay for a stack trace.
        out.appendFunction("$rt_fillNativeException")
                .append("=e=>{e.$jsException={[")
                .appendFunction("$rt_javaExceptionProp")
                .append("]:e}};")
                .newLine();
    }
}
