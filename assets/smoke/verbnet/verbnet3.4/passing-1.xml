<VNCLASS ID="passing-1">
  <MEMBERS><MEMBER name="give" wn="give%2:03:00"/><MEMBER name="hand" wn="hand%2:03:00"/></MEMBERS>
  <FRAMES>
    <FRAME>
      <SYNTAX><NP value="Agent"/><VERB/><NP value="Recipient"/><NP value="Theme"/></SYNTAX>
      <SEMANTICS>
        <PRED bool="!" value="has_possession">
          <ARGS><ARG type="Event" value="e1"/><ARG type="ThemRole" value="Recipient"/><ARG type="ThemRole" value="Theme"/></ARGS>
        </PRED>
        <PRED value="has_possession">
          <ARGS><ARG type="Event" value="e2"/><ARG type="ThemRole" value="Recipient"/><ARG type="ThemRole" value="Theme"/></ARGS>
        </PRED>
      </SEMANTICS>
    </FRAME>
  </FRAMES>
</VNCLASS>
