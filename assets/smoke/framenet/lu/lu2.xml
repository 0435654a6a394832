<lexUnit name="get.v" frame="Getting" xmlns="http://framenet.icsi.berkeley.edu">
  <header><frame><FE type="Core" name="Getter"/><FE type="Core" name="Goods"/></frame></header>
  <valences>
    <FEGroupRealization>
      <pattern total="9">
        <valenceUnit GF="Ext" PT="NP" FE="Getter"/>
        <valenceUnit GF="Obj" PT="NP" FE="Goods"/>
      </pattern>
    </FEGroupRealization>
  </valences>
</lexUnit>
