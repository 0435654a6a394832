<VNCLASS ID="gaining-2">
  <MEMBERS><MEMBER name="buy" wn="buy%2:03:00"/></MEMBERS>
  <FRAMES>
    <FRAME>
      <SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/></SYNTAX>
      <SEMANTICS>
        <PRED bool="!" value="has_possession">
          <ARGS><ARG type="Event" value="e1"/><ARG type="ThemRole" value="Agent"/><ARG type="ThemRole" value="Theme"/></ARGS>
        </PRED>
        <PRED value="has_possession">
          <ARGS><ARG type="Event" value="e2"/><ARG type="ThemRole" value="Agent"/><ARG type="ThemRole" value="Theme"/></ARGS>
        </PRED>
      </SEMANTICS>
    </FRAME>
  </FRAMES>
</VNCLASS>
