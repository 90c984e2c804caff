package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Holds JSON to the records' types: only what is {@link Nullable} may be null or left out. */
final class NullChecks extends JacksonAnnotationIntrospector {
  static final JsonMapper JSON =
      Json.mapper().rebuild().annotationIntrospector(new NullChecks()).build();

  @Override
  public JsonSetter.Value findSetterInfo(Annotated member) {
    return member instanceof AnnotatedParameter parameter && isRequired(parameter)
        ? JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL)
        : super.findSetterInfo(member);
  }

  private static boolean isRequired(AnnotatedParameter parameter) {
    Class<?> owner = parameter.getDeclaringClass();
    if (!owner.isRecord()) {
      return false;
    }
    RecordComponent component = owner.getRecordComponents()[parameter.getIndex()];
    return !component.getType().isPrimitive()
        && !component.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }
}
